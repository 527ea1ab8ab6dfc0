origin: model-written
category: [lookup, daemon-failure]
codes: ['shadow-exit:4']
mentions: [exception|fatal]
