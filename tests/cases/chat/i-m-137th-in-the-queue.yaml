origin: model-written
category: [none, undetermined, lookup]
not_codes: ['job-exit:137']
