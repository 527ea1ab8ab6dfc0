origin: model-written
category: [lookup, input-transfer, job-error, undetermined]
not_codes: ['event:22']
