origin: model-written
category: [lookup, network]
codes: ['errno:113']
mentions: [route]
