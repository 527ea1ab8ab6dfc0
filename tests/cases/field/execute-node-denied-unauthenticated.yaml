origin: a home cluster's build report, public on GitHub
truth: The execute node did not authenticate and the central manager's ALLOW lists did not admit it; the author
  opened ALLOW_DAEMON.
category:
- auth
mentions:
- ALLOW_(DAEMON|ADVERTISE|WRITE)|token|pool password
