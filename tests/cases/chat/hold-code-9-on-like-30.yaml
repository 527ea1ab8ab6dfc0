origin: model-written
category: [lookup, file-access]
codes: ['hold:9']
not_codes: ['hold:30']
mentions: [stream|output]
