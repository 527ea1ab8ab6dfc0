origin: https://github.com/DIRACGrid/DIRAC/pull/3051 (its topic, retold as a question)
truth: -af or -json.
category:
- lookup
mentions:
- -af\b|-autoformat|-json|-format
