origin: model-written
category: [none, undetermined, lookup]
not_codes: ['shadow-exit:115']
