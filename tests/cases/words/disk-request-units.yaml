origin: https://htcondor-wiki.cs.wisc.edu/index.cgi/tktview?tn=5535 (its topic, retold as a question)
truth: KiB for disk, MiB for memory.
category:
- lookup
mentions:
- \bKi?B\b|kilobyte|kibibyte
