origin: topic from IIASA's troubleshooting page (github.com/iiasa/Condor_run_R); question written for this set
truth: condor_store_cred add.
category:
- lookup
- credential
- undetermined
mentions:
- condor_store_cred
