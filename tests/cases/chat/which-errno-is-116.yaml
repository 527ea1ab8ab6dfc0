origin: model-written
category: [lookup]
codes: ['errno:116']
mentions: [stale]
