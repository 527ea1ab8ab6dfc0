origin: written from memory of public reports; model-labelled
truth: Another process, probably a second HTCondor, already has the port, so the daemon cannot bind it.
category: [network, daemon-failure, config]
mentions: [in use|already|another (process|instance|daemon)]
