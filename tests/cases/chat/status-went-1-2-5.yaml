origin: model-written
category: [lookup, undetermined]
codes: ['job-status:5']
mentions: [held|hold]
