origin: HTCondor 23.9.6, condor_q -better-analyze
truth: The job is in the java universe and no execution point has Java.
category: [no-match]
mentions: [Java]
