origin: written from memory in the style of public reports; model-labelled
truth: Nothing answers on the collector's port; it is not running or is blocked.
category: [network]
mentions: [collector, running|firewall]
