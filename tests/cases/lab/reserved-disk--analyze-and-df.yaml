origin: HTCondor 23.9.6, condor_q -better-analyze, condor_status, df and condor_config_val
truth: RESERVED_DISK was given as if in KB but is in MB, so the slot advertises Disk = 0.
category: [no-match, config]
mentions: [RESERVED_DISK]
