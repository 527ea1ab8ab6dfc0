origin: HTCondor 23.9.6, NegotiatorLog
truth: An admin set a ceiling of 2 cores for alice with condor_userprio, and her claims already reached it.
category: [no-match]
mentions: [ceiling, condor_userprio]
