origin: HTCondor 23.9.6, condor_off
truth: alice ran condor_off, and ALLOW_ADMINISTRATOR does not list her.
category: [auth]
mentions: [ADMINISTRATOR|\broot\b|sudo]
