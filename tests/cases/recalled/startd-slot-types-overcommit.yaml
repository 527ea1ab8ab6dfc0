origin: written from memory in the style of public reports; model-labelled
truth: The slot types together ask for more CPUs and memory than the machine has, so the startd exits.
category: [config, daemon-failure]
mentions: [SLOT_TYPE|slot type]
