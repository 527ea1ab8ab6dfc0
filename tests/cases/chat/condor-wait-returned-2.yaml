origin: model-written
category: [lookup, undetermined]
not_codes: ['signal:2']
