origin: model-written
category: [lookup, daemon-failure]
not_codes: ['signal:9']
mentions: [exception|fatal]
