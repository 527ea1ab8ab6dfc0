origin: model-written
category: [lookup, job-crash]
codes: ['signal:13']
mentions: [pipe]
