origin: HTCondor 23.9.6, condor_q -better-analyze
truth: The machine's START expression accepts only bob's jobs and the cms group's. The paste shows only that the machine
  rejects the job.
category: [no-match]
mentions: [\bSTART\b|-reverse]
