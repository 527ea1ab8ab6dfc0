origin: HTCondor 23.9.6, job event log
truth: The program dereferenced a null pointer and died of SIGSEGV. HTCondor did not kill it.
category: [job-crash]
codes: ['signal:11']
mentions: [SIGSEGV|segmentation]
