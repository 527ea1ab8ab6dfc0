origin: HTCondor 23.9.6, StartLog
truth: STARTD_CRON_CVMFS_EXECUTABLE names a script that does not exist.
category: [config]
codes: ['errno:2']
mentions: [check_cvmfs, STARTD_CRON]
