origin: HTCondor 23.9.6, condor_q, MasterLog and SchedLog
truth: SPOOL's spool_version file demands version 2, as after a downgrade; the schedd supports 1 and exits 4.
category: [daemon-failure, config]
codes: ['daemon-exit:4']
mentions: [spool.version]
