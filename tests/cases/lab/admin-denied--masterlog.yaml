origin: HTCondor 23.9.6, MasterLog
truth: alice ran condor_off, and ALLOW_ADMINISTRATOR does not list her.
category: [auth]
mentions: [ALLOW_ADMINISTRATOR]
