origin: model-written
category: [lookup, undetermined, output-transfer]
codes: ['job-status:6']
not_codes: ['job-status:2']
mentions: [transfer]
