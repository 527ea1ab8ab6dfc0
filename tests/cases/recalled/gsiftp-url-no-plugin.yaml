origin: written from memory of public reports; model-labelled
truth: No transfer plugin on the execute node handles the URL scheme.
category: [input-transfer]
mentions: [plugin, gsiftp]
