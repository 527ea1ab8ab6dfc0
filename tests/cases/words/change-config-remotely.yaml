origin: https://htcondor-wiki.cs.wisc.edu/index.cgi/tktview?tn=1667 (its topic, retold as a question)
truth: condor_config_val -set with ENABLE_PERSISTENT_CONFIG.
category:
- lookup
mentions:
- ENABLE_PERSISTENT_CONFIG|condor_config_val.{0,30}-set
