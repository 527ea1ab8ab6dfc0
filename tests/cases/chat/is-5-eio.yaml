origin: model-written
category: [lookup]
codes: ['errno:5']
mentions: [input/output]
