origin: model-written
category: [lookup, undetermined]
not_codes: ['job-exit:137']
mentions: [memory]
