origin: HTCondor 23.9.6, condor_reconfig and condor_ping
truth: An ordinary user was authenticated but lacks ADMINISTRATOR authorisation.
category: [auth]
mentions: [ALLOW_|ADMINISTRATOR|\broot\b|sudo]
