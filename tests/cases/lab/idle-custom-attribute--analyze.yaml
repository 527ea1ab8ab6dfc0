origin: HTCondor 23.9.6, condor_q -better-analyze
truth: The job requires HasCVMFS_atlas, which no slot advertises.
category: [no-match]
mentions: [HasCVMFS_atlas]
