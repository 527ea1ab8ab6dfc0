origin: written from memory of public reports; model-labelled
truth: The collector's ALLOW list for ADVERTISE_STARTD does not cover the new nodes.
category: [auth, config]
mentions: [ALLOW_(ADVERTISE|WRITE|DAEMON)]
