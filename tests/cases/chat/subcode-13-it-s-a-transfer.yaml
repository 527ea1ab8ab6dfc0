origin: model-written
category: [lookup, input-transfer, output-transfer, file-access]
codes: ['errno:13']
not_codes: ['hold:13']
mentions: [permission]
