origin: written from memory in the style of public reports; model-labelled
truth: The workers cannot open outbound connections to the secondary collector port, most likely because of the site
  firewall.
category: [network]
mentions: [firewall|outbound|blocked, 9640|CCB]
