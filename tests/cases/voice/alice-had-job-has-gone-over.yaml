origin: model-written
category: [time-limit]
mentions: [duration|time]
