origin: model-written
category: [lookup, job-policy]
codes: ['hold:26']
mentions: [system]
