origin: HTCondor 23.9.6, MasterLog
truth: A second condor_master was started while one was running.
category: [daemon-failure]
mentions: [already|another|second]
