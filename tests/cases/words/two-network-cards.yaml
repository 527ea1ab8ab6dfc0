origin: written for this set
truth: NETWORK_INTERFACE.
category:
- lookup
mentions:
- NETWORK_INTERFACE
