origin: HTCondor 23.9.6, condor_q
truth: The client offered only KERBEROS and had no ticket, so it could not authenticate to the schedd.
category: [auth]
mentions: [KERBEROS, AUTHENTICATION_METHODS|kinit|ticket]
