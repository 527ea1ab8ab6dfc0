origin: HTCondor 23.9.6, SchedLog and condor_config_val
truth: MAX_JOBS_RUNNING is 0 on the access point.
category: [no-match, config]
mentions: [MAX_JOBS_RUNNING]
