origin: HTCondor 23.9.6, condor_status and CollectorLog
truth: DENY_READ on the collector covered the client's address.
category: [auth]
mentions: [DENY_]
