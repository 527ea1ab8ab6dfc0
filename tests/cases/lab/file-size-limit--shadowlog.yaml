origin: HTCondor 23.9.6, ShadowLog
truth: The wrapper set ulimit -f 1024 and the program wrote past it, so it died of SIGXFSZ.
category: [job-crash, disk]
codes: ['signal:25', 'shadow-exit:100']
not_codes: ['job-exit:100']
mentions: [SIGXFSZ|file.size]
