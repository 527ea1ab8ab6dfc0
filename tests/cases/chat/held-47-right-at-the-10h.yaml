origin: model-written
category: [lookup, time-limit]
codes: ['hold:47']
not_codes: ['hold:10']
mentions: [duration]
