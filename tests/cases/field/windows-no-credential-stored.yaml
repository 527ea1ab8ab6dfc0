origin: https://github.com/iiasa/Condor_run_R/blob/master/troubleshooting.md (another entry)
truth: After a password change the Windows credential has to be stored again.
category:
- credential
mentions:
- condor_store_cred
