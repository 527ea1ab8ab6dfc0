origin: HTCondor 23.9.6, condor_q
truth: CONDOR_CONFIG in the environment names a file that does not exist.
category: [config]
mentions: [CONDOR_CONFIG]
