origin: HTCondor 23.9.6, CollectorLog
truth: A startd ad was sent under a user's identity that ALLOW_ADVERTISE_STARTD does not list. It is not a firewall.
category: [auth]
mentions: [ALLOW_ADVERTISE_STARTD|ALLOW_DAEMON]
