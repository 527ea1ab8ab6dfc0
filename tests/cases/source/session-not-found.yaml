origin: HTCondor 25.14, src/condor_daemon_core.V6/daemon_command.cpp
truth: 'The peer used a session that this daemon no longer has, usually after a restart.'
category: [auth, success, network]
mentions: ['restart|expire']
