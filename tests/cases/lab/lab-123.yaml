origin: HTCondor 23.9.6, condor_q -better-analyze
truth: A docker universe job, and no slot advertises HasDocker.
category: [no-match, container]
mentions: [docker]
