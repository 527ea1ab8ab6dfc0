origin: model-written
category: [lookup, output-transfer]
codes: ['hold:12']
not_codes: ['hold:5']
mentions: [output]
