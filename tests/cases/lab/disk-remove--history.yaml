origin: HTCondor 23.9.6, condor_history -l
truth: The job asked for 30 MB of disk and wrote 180 MB; SYSTEM_PERIODIC_REMOVE removes jobs at three times their request.
category: [disk]
mentions: [request_disk]
