origin: HTCondor 23.9.6, condor_q -better-analyze
truth: The job is in the docker universe and no machine has Docker.
category: [no-match, container]
mentions: [docker]
