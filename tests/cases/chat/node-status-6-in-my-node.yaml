origin: model-written
category: [lookup, dag]
not_codes: ['signal:6']
mentions: [error|fail]
