origin: HTCondor 23.9.6, condor_q -better-analyze
truth: The job asks for a GPU and the pool has none. Priority is not the cause.
category: [no-match]
mentions: [GPU]
