origin: HTCondor 25.14, src/condor_daemon_client/dc_schedd.cpp
truth: 'The schedd closed the connection or timed out before it answered.'
category: [network, auth, daemon-failure]
mentions: ['SchedLog|busy|overload|timed? ?out']
