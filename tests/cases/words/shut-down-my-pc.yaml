origin: topic from IIASA's troubleshooting page (github.com/iiasa/Condor_run_R); question written for this set
truth: Only within the job lease; the schedd must be up.
category:
- lookup
mentions:
- lease
