origin: written from memory in the style of public reports; model-labelled
truth: No schedd is running in the container, or it never wrote its address.
category: [network, daemon-failure]
mentions: [schedd, MasterLog|running|DAEMON_LIST]
