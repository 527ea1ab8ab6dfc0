origin: https://github.com/DIRACGrid/DIRAC/pull/2735 (its topic, retold as a question)
truth: kill_sig; SIGTERM by default.
category:
- lookup
mentions:
- kill_sig
