origin: written from memory of public reports; model-labelled
truth: IPv6 is forced on but the host has no IPv6 address.
category: [config, network]
mentions: [ENABLE_IPV6]
