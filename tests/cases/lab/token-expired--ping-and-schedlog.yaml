origin: HTCondor 23.9.6, condor_ping and SchedLog
truth: The only method offered was IDTOKENS, and the token had expired. The paste shows only that IDTOKENS failed.
category: [auth]
mentions: [token]
