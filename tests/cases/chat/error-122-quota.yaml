origin: model-written
category: [lookup, disk]
codes: ['errno:122']
mentions: [quota]
