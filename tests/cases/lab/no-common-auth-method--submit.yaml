origin: HTCondor 23.9.6, condor_submit
truth: The client offered only SSL and IDTOKENS, and the schedd accepted only FS.
category: [auth]
mentions: [AUTHENTICATION_METHODS|D_SECURITY|SchedLog]
