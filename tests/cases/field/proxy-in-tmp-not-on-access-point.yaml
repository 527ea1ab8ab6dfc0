origin: a submission tool's notes, public on GitHub
truth: x509userproxy pointed into the login node's local /tmp, which the remote access point cannot see.
category:
- input-transfer
- credential
codes:
- errno:2
mentions:
- proxy
- /tmp|shared|AFS|local to
