origin: model-written
category: [lookup, daemon-failure]
codes: ['daemon-exit:4']
not_codes: ['job-exit:4']
mentions: [except|log]
