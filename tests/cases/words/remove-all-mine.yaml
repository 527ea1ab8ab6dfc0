origin: topic from IIASA's troubleshooting page (github.com/iiasa/Condor_run_R); question written for this set
truth: condor_rm with the user name or cluster.
category:
- lookup
mentions:
- condor_rm
