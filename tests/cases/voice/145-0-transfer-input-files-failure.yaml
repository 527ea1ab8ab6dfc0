origin: model-written
category: [time-limit, input-transfer]
mentions: [duration|time]
