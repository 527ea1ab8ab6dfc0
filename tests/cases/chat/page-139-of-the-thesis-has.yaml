origin: model-written
category: [none]
not_codes: ['job-exit:139']
