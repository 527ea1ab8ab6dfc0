origin: HTCondor 23.9.6, condor_submit and SchedLog
truth: The schedd's ALLOW_WRITE does not list the user.
category: [auth]
mentions: [ALLOW_WRITE]
