origin: model-written
category: [lookup, dag]
not_codes: ['signal:2']
