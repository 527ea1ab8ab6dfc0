origin: model-written
category: [lookup, input-transfer]
codes: ['hold:13', 'errno:13']
mentions: [permission]
