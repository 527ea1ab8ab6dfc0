origin: model-written
category: [lookup, job-crash]
codes: ['signal:8']
mentions: [floating|sigfpe|arithmetic]
