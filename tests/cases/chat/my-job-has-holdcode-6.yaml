origin: model-written
category: [lookup, executable]
codes: ['hold:6']
mentions: [execut|start]
