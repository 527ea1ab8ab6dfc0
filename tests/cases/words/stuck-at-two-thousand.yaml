origin: topic from IIASA's troubleshooting page (github.com/iiasa/Condor_run_R); question written for this set
truth: MAX_JOBS_RUNNING.
category:
- lookup
- undetermined
- no-match
- config
mentions:
- MAX_JOBS_RUNNING
