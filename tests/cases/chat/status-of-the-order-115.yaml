origin: model-written
category: [none, undetermined]
not_codes: ['shadow-exit:115']
