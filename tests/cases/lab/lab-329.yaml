origin: HTCondor 23.9.6, condor_status and SharedPortLog
truth: The collector is off behind a live shared port daemon. It is not a security problem.
category: [network]
mentions: [collector]
