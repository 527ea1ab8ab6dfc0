origin: written from memory in the style of public reports; model-labelled
truth: The site's firewall blocks outbound connections to the collector and CCB port.
category: [network]
mentions: [9731|pool\.example\.org, firewall]
