origin: model-written
category: [lookup, file-access]
codes: ['errno:13']
mentions: [permission]
