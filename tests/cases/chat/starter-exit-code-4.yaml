origin: model-written
category: [lookup, daemon-failure]
not_codes: ['job-exit:4']
mentions: [exception|fatal]
