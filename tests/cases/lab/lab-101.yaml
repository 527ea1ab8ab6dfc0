origin: HTCondor 23.9.6, condor_submit
truth: The client offers only IDTOKENS and KERBEROS, and the user has neither a token nor a ticket.
category: [auth]
mentions: [token|AUTHENTICATION_METHODS]
