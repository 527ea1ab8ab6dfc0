origin: written from memory in the style of public reports; model-labelled
truth: The central manager runs no negotiator because it is missing from DAEMON_LIST, so no matches are made.
category: [config, network]
mentions: [negotiator, DAEMON_LIST|CentralManager]
