origin: model-written
category: [none]
not_codes: ['shadow-exit:115', 'hold:12']
