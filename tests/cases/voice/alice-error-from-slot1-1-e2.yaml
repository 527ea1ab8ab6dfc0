origin: model-written
category: [memory, output-transfer]
mentions: [memory]
