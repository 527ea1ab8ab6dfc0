origin: written from memory of public reports; model-labelled
truth: DAEMON_LIST has no SCHEDD, so there is no local schedd.
category: [config, network]
mentions: [DAEMON_LIST, schedd]
