origin: model-written
category: [lookup, daemon-failure]
codes: ['daemon-exit:44']
not_codes: ['job-exit:44']
mentions: [log]
