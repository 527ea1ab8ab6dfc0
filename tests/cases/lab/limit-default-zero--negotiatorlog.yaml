origin: HTCondor 23.9.6, NegotiatorLog
truth: The job has concurrency_limits = abaqus:2; ABAQUS_LIMIT is unset and CONCURRENCY_LIMIT_DEFAULT = 0.
category: [no-match]
mentions: [concurrency, abaqus]
