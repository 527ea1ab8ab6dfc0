origin: HTCondor 23.9.6, NegotiatorLog
truth: The jobs are in the accounting group group_bio, whose quota is 0 and which may not use surplus.
category: [no-match, config]
mentions: [group_bio, quota]
