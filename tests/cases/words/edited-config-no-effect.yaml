origin: topic from IIASA's troubleshooting page (github.com/iiasa/Condor_run_R); question written for this set
truth: condor_reconfig, sometimes a restart.
category:
- lookup
- config
- undetermined
mentions:
- condor_reconfig|condor_restart
