origin: topic from IIASA's troubleshooting page (github.com/iiasa/Condor_run_R); question written for this set
truth: periodic_release or SYSTEM_PERIODIC_RELEASE.
category:
- lookup
- undetermined
- job-policy
mentions:
- periodic_?release
