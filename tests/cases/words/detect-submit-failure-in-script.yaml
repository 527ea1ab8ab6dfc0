origin: https://github.com/Parsl/parsl/issues/1059 (its topic, retold as a question)
truth: condor_submit exits non-zero on failure.
category:
- lookup
mentions:
- exit (code|status)|non-?zero|return (code|value)
