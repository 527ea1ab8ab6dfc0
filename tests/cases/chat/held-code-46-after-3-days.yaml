origin: model-written
category: [lookup, time-limit]
codes: ['hold:46']
not_codes: ['hold:3']
mentions: [duration|time]
