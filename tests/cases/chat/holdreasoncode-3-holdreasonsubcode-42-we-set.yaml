origin: model-written
category: [lookup, job-policy]
codes: ['hold:3']
not_codes: ['errno:42']
mentions: [policy|periodic_hold]
