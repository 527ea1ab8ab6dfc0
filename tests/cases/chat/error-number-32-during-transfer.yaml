origin: model-written
category: [lookup, output-transfer, input-transfer, disconnect, network]
codes: ['errno:32']
mentions: [pipe]
