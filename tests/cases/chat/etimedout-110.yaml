origin: model-written
category: [lookup, network]
codes: ['errno:110']
mentions: [time]
