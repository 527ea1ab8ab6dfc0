origin: https://htcondor-wiki.cs.wisc.edu/index.cgi/tktview?tn=1667
truth: ENABLE_PERSISTENT_CONFIG was false, so the authorised condor_config_val -set was refused without a reason.
category:
- config
mentions:
- ENABLE_PERSISTENT_CONFIG
