origin: written from memory in the style of public reports; model-labelled
truth: The collector heard nothing from wn21 for the lifetime of its ads and dropped them; the node is down or its updates
  are lost. A bare paste with no question.
category: [network, daemon-failure, undetermined]
mentions: [wn21, MasterLog|StartLog|running|update]
