origin: model-written
category: [lookup, job-crash]
codes: ['signal:6', 'signal:11']
mentions: [abort]
