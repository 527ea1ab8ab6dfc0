origin: model-written
category: [lookup, daemon-failure, config]
codes: ['daemon-exit:99']
mentions: [restart]
