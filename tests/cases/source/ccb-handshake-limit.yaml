origin: HTCondor 25.14, src/ccb/ccb_server.cpp
truth: 'The broker has as many pending streaming handshakes as its knob allows.'
category: [network, config]
mentions: ['(raise|increase|higher|limit).{0,80}CCB_SERVER_MAX_STREAMING|CCB_SERVER_MAX_STREAMING_HANDSHAKES']
