origin: model-written
category: [memory, time-limit]
mentions: [duration|time]
