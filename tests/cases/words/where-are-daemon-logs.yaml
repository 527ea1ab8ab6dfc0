origin: topic from IIASA's troubleshooting page (github.com/iiasa/Condor_run_R); question written for this set
truth: condor_config_val SCHEDD_LOG or LOG.
category:
- lookup
mentions:
- condor_config_val|/var/log/condor
