origin: written from memory in the style of public reports; model-labelled
truth: The workers at that site cannot resolve the name of the director, so the input is never fetched. The file is not
  at fault.
category: [input-transfer, network]
mentions: [DNS|resolv]
