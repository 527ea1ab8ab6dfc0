origin: HTCondor 25.14, src/condor_master.V6/masterDaemon.cpp
truth: 'DAEMON_LIST has a name with no path knob, here a typo.'
category: [config]
mentions: ['DAEMON_LIST']
