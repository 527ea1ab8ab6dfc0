origin: model-written
category: [undetermined, lookup, eviction]
not_codes: ['signal:9']
