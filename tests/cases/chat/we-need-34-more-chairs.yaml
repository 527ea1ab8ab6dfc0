origin: model-written
category: [none]
not_codes: ['hold:34']
