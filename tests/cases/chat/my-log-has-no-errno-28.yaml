origin: model-written
category: [lookup, output-transfer]
codes: ['hold:12']
not_codes: ['errno:28']
mentions: [output]
