origin: model-written
category: [time-limit]
codes: ['hold:46']
mentions: [duration|time]
never: [memory]
