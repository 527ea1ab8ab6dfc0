origin: HTCondor 23.9.6, condor_q -better-analyze
truth: START_LOCAL_UNIVERSE = false on the schedd kept the local-universe job idle.
category: [no-match, config]
mentions: ['START_?LOCAL_?UNIVERSE']
