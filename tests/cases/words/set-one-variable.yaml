origin: written for this set
truth: environment = "LD_LIBRARY_PATH=...".
category:
- lookup
mentions:
- environment\s*=|getenv
