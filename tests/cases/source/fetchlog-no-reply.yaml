origin: HTCondor 25.14, src/condor_tools/fetch_log.cpp
truth: 'The daemon closed the connection, usually for lack of ADMINISTRATOR authorization.'
category: [auth, network]
mentions: ['ADMINISTRATOR']
