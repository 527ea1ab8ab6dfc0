origin: model-written
category: [lookup, daemon-failure, config]
codes: ['errno:24']
mentions: [open files]
