origin: written from memory in the style of public reports; model-labelled
truth: The configuration forces IPv6 on a host that has no IPv6 address.
category: [config, network]
mentions: [ENABLE_IPV6]
