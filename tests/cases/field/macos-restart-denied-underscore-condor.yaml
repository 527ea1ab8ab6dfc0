origin: notes on a macOS execute node, public on GitHub
truth: The service account is _condor, which ALLOW_ADMINISTRATOR does not list.
category:
- auth
mentions:
- ALLOW_ADMINISTRATOR
