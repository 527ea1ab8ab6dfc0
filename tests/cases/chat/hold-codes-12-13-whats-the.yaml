origin: model-written
category: [lookup]
codes: ['hold:12', 'hold:13']
not_codes: ['errno:13']
mentions: [input]
