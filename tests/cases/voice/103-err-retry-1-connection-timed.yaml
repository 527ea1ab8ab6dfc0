origin: model-written
category: [job-crash]
codes: ['signal:6']
mentions: [abort]
never: [connection]
