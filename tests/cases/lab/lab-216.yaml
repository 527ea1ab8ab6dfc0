origin: HTCondor 23.9.6, condor_q -better-analyze
truth: The job asks for 256000 MB and the largest machine has 65536.
category: [no-match]
mentions: ['request_?memory']
