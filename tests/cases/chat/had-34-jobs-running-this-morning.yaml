origin: model-written
category: [none, undetermined, lookup]
not_codes: ['hold:34']
