origin: model-written
category: [lookup]
not_codes: ['job-status:5']
mentions: [vanilla]
