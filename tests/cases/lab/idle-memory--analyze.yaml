origin: HTCondor 23.9.6, condor_q -better-analyze
truth: The job asks for 64 GB and the only machine has 16 GB.
category: [no-match]
mentions: ['request_?memory']
