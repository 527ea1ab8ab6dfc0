origin: HTCondor 23.9.6, condor_off, condor_drain and condor_userprio
truth: alice is not in ALLOW_ADMINISTRATOR.
category: [auth]
mentions: [ADMINISTRATOR]
