origin: model-written
category: [lookup]
codes: ['job-status:5']
mentions: [held|hold]
