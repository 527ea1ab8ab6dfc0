origin: HTCondor 23.9.6, condor_q, MasterLog and SchedLog
truth: JOB_QUEUE_LOG is in /ssd/condor, which does not exist, so the schedd exits with status 4.
category: [config, daemon-failure]
codes: ['daemon-exit:4', 'errno:2']
mentions: [/ssd/condor]
