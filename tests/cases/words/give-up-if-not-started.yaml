origin: topic from IIASA's troubleshooting page (github.com/iiasa/Condor_run_R); question written for this set
truth: periodic_remove on idle time.
category:
- lookup
mentions:
- periodic_remove
