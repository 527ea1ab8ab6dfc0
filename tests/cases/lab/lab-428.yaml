origin: HTCondor 23.9.6, condor_q -better-analyze
truth: The machine's START accepts only one accounting group, so it rejects the job.
category: [no-match]
mentions: [\bSTART\b|-reverse]
