origin: model-written
category: [lookup]
codes: ['errno:34']
mentions: [range]
