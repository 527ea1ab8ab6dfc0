origin: model-written
category: [lookup, file-access]
codes: ['errno:13']
not_codes: ['hold:13']
mentions: [permission]
