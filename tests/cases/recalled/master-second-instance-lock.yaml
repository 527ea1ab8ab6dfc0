origin: written from memory in the style of public reports; model-labelled
truth: Another condor_master, started by hand, already holds the instance lock.
category: [daemon-failure, config]
not_codes: ['signal:11']
mentions: ['already running|another (condor_)?master|second (condor_)?master|another instance']
