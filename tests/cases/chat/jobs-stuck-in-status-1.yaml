origin: model-written
category: [lookup, undetermined, no-match]
codes: ['job-status:1']
mentions: [idle]
