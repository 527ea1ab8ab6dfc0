origin: model-written
category: [lookup, network]
codes: ['errno:111']
mentions: [refused]
