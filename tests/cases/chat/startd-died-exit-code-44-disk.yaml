origin: model-written
category: [lookup, daemon-failure]
codes: ['daemon-exit:44']
mentions: [log]
