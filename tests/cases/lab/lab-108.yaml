origin: HTCondor 23.9.6, condor_q and condor_rm
truth: The user tried to remove another user's job.
category: [auth]
mentions: ['owner|super.?user|administrator']
