origin: HTCondor 23.9.6, condor_q
truth: The CONDOR_CONFIG environment variable names a file that does not exist.
category: [config]
mentions: [CONDOR_CONFIG]
