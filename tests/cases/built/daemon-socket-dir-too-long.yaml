origin: built around a message in HTCondor's programs; model-labelled
truth: The socket path exceeds the Unix limit of about 108 characters; set DAEMON_SOCKET_DIR to a short path.
category: [config, daemon-failure]
mentions: [DAEMON_SOCKET_DIR, long|short]
