origin: a workflow portal's notes, public on GitHub
truth: The workflow was planned in a pod with Python 3.12 paths and run on an access point with Python 3.13, so
  the executable's path did not exist there.
category:
- executable
codes:
- errno:2
mentions:
- path|exist|missing|not found
