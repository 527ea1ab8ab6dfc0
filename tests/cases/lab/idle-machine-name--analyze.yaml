origin: HTCondor 23.9.6, condor_q -better-analyze
truth: The job requires node07.example.org, which is not in the pool.
category: [no-match]
mentions: [node07]
