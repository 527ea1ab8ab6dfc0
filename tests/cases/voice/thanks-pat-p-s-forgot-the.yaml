origin: model-written
category: [time-limit, job-policy]
mentions: [time|hour|periodic]
