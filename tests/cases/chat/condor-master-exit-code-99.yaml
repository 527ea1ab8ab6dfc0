origin: model-written
category: [lookup, daemon-failure]
codes: ['daemon-exit:99']
mentions: [restart]
