origin: HTCondor 25.14, src/condor_daemon_client/daemon.cpp
truth: 'A token request needs some method, usually SSL, to succeed first.'
category: [auth, network]
mentions: ['SSL|ANONYMOUS|authenticat']
