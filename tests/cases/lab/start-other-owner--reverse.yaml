origin: HTCondor 23.9.6, condor_q -better-analyze -reverse
truth: The machine's START expression accepts only bob's jobs and the cms group's.
category: [no-match]
mentions: [\bSTART\b|Owner]
