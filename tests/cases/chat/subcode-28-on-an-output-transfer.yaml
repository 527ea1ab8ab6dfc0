origin: model-written
category: [lookup, disk, output-transfer]
codes: ['errno:28']
mentions: [space|full]
