origin: model-written
category: [lookup, input-transfer]
codes: ['errno:2']
not_codes: ['signal:2']
mentions: [no such file|not exist]
