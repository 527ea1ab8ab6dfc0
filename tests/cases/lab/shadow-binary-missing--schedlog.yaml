origin: HTCondor 23.9.6, SchedLog
truth: SHADOW names /usr/local/sbin/condor_shadow, which does not exist, so the schedd can start no job.
category: [config, daemon-failure]
codes: ['errno:2']
mentions: [condor_shadow]
