origin: model-written
category: [lookup, memory, daemon-failure]
codes: ['errno:12']
not_codes: ['hold:12']
mentions: [memory]
