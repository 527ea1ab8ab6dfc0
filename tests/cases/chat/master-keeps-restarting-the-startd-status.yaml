origin: model-written
category: [lookup, daemon-failure]
codes: ['daemon-exit:4']
mentions: [exception|fatal]
