origin: HTCondor 23.9.6, MasterLog
truth: DAEMON_LIST named DEFRAGG, a typing mistake for DEFRAG; the master raised an exception and killed its daemons.
category: [config]
mentions: [DEFRAGG, DAEMON_LIST]
