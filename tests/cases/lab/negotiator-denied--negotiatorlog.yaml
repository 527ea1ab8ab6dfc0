origin: HTCondor 23.9.6, NegotiatorLog
truth: ALLOW_NEGOTIATOR on the schedd named only another central manager's identity, so the schedd refused the negotiator.
category: [auth]
mentions: [ALLOW_NEGOTIATOR|SchedLog]
