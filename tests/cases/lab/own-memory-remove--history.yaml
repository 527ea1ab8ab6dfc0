origin: HTCondor 23.9.6, condor_history
truth: The job asked for 256 MB and used 733; its own periodic_remove removed it.
category: [memory]
mentions: [request_memory]
