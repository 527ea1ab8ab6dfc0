origin: HTCondor 23.9.6, SchedLog
truth: SPOOL for the schedd named /srv/condor/spool, which does not exist, so the schedd exited with status 4 at
  every start.
category: [config, daemon-failure]
codes: ['errno:2']
mentions: [/srv/condor/spool, exist|missing|create|mkdir]
never: [corrupt]
