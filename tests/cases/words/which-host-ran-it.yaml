origin: topic from IIASA's troubleshooting page (github.com/iiasa/Condor_run_R); question written for this set
truth: condor_q -run.
category:
- lookup
mentions:
- -run\b|RemoteHost
