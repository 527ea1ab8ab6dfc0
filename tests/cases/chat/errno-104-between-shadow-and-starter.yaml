origin: model-written
category: [lookup, disconnect, network]
codes: ['errno:104']
not_codes: ['shadow-exit:104']
mentions: [reset]
