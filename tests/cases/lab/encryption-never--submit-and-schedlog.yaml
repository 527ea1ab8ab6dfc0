origin: HTCondor 23.9.6, condor_submit and SchedLog
truth: The client had SEC_CLIENT_ENCRYPTION = NEVER while the schedd requires encryption. The paste shows that the two
  security policies conflict, not in which setting.
category: [auth, config]
mentions: [SEC_|security (polic|setting)]
