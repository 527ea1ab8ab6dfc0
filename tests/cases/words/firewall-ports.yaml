origin: written for this set
truth: TCP 9618, the shared port.
category:
- lookup
mentions:
- '9618'
