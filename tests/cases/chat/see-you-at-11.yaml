origin: model-written
category: [none]
not_codes: ['signal:11']
