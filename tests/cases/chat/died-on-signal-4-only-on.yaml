origin: model-written
category: [lookup, job-crash, job-environment]
codes: ['signal:4']
mentions: [illegal]
