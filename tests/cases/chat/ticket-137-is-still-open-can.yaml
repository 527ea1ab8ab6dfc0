origin: model-written
category: [none, undetermined]
not_codes: ['job-exit:137']
