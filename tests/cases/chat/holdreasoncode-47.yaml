origin: model-written
category: [lookup, time-limit]
codes: ['hold:47']
mentions: [duration|time]
