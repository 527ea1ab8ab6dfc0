origin: model-written
category: [time-limit]
codes: ['hold:47']
mentions: [duration|time]
never: [connection]
