origin: https://htcondor-wiki.cs.wisc.edu/index.cgi/tktview?tn=3087 (its topic, retold as a question)
truth: Generally yes with locks on local disk; DAGMAN_LOG_ON_NFS_IS_ERROR governs the check.
category:
- lookup
mentions:
- DAGMAN_LOG_ON_NFS_IS_ERROR|CREATE_LOCKS_ON_LOCAL_DISK|lock|local (disk|file)
