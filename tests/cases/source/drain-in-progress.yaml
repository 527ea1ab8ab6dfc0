origin: HTCondor 25.14, src/condor_daemon_client/dc_startd.cpp
truth: 'The machine is draining already.'
category: [user-action, submit-error, eviction, config]
mentions: ['-cancel|already']
