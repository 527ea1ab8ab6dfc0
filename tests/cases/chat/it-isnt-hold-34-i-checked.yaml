origin: model-written
category: [lookup, output-transfer]
codes: ['hold:33']
not_codes: ['hold:34']
mentions: [output]
