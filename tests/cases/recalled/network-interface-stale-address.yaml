origin: written from memory in the style of public reports; model-labelled
truth: NETWORK_INTERFACE names an address that the machine no longer has. The /slots path is the build machine's.
category: [config, network]
mentions: [NETWORK_INTERFACE]
