origin: notes in a resubmission script, public on GitHub
truth: The site's periodic remove took out jobs that used more memory than requested.
category:
- memory
mentions:
- request_memory
