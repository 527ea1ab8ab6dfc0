origin: HTCondor 23.9.6, condor_q -better-analyze
truth: The job asks for 48 cores and the only machine has 16.
category: [no-match]
mentions: ['request_?cpus']
