origin: model-written
category: [lookup, undetermined]
codes: ['job-status:4']
mentions: [complet]
