origin: HTCondor 23.9.6, StarterLog
truth: The program read a null pointer and died of SIGSEGV. The starter itself exited 0.
category: [job-crash]
codes: ['signal:11']
mentions: [SIGSEGV|segmentation|segfault]
