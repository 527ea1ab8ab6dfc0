origin: built around a message in HTCondor's programs; model-labelled
truth: DAEMON_LIST has STARD, a typo for STARTD.
category: [config]
mentions: [DAEMON_LIST, \bSTARD\b]
