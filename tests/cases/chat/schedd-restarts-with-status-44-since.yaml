origin: model-written
category: [lookup, daemon-failure, disk]
codes: ['daemon-exit:44']
mentions: [log]
