origin: model-written
category: [lookup, time-limit]
codes: ['hold:46']
not_codes: ['hold:2']
mentions: [duration]
