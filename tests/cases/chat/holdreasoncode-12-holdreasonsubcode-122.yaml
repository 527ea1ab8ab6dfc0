origin: model-written
category: [lookup, disk, output-transfer]
codes: ['hold:12', 'errno:122']
mentions: [quota]
