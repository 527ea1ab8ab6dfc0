origin: model-written
category: [lookup, job-crash]
codes: ['job-exit:136']
not_codes: ['signal:11', 'hold:34']
mentions: [floating|sigfpe|arithmetic]
