origin: written from memory in the style of public reports; model-labelled
truth: The shadow lost its connection to the starter, probably because the NAT drops idle connections, and the lease
  had run out.
category: [disconnect, network]
codes: ['shadow-exit:107']
mentions: ['\bNAT\b|firewall|keep.?alive']
