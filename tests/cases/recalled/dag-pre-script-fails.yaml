origin: written from memory of public reports; model-labelled
truth: The node's PRE script exited 127, so its job was never submitted.
category: [dag]
mentions: [\bPRE\b, stage_3]
