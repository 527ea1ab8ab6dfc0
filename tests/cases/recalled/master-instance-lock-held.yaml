origin: written from memory of public reports; model-labelled
truth: Another condor_master holds the instance lock.
category: [daemon-failure, config]
mentions: [lock, already|another|second]
