origin: model-written
category: [lookup, disconnect, network]
codes: ['errno:107']
not_codes: ['shadow-exit:107']
mentions: [connect]
