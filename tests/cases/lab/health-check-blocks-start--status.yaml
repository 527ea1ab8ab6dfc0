origin: HTCondor 23.9.6, condor_status and condor_config_val
truth: A STARTD_CRON health check publishes NODE_IS_HEALTHY = false, and START requires it to be true.
category: [no-match]
mentions: [NODE_IS_HEALTHY|cvmfs]
