origin: model-written
category: [lookup, daemon-failure]
codes: ['signal:6']
mentions: [abort]
