origin: written for this set
truth: It gets kill_sig, SIGTERM by default, before SIGKILL.
category:
- lookup
mentions:
- SIGTERM|kill_sig
