origin: written from memory of public reports; model-labelled
truth: CRAB's periodic remove fired on memory use.
category: [memory]
mentions: [memory, 'maxMemoryMB|request_?memory|more memory|raise|increase|reduce']
