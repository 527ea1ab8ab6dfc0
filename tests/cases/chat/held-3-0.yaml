origin: model-written
category: [lookup, job-policy]
codes: ['hold:3']
mentions: [periodic_hold|policy]
