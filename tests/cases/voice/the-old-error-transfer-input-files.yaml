origin: model-written
category: [output-transfer]
mentions: [output]
never: [input]
