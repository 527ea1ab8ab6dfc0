origin: model-written
category: [lookup, undetermined, eviction]
not_codes: ['hold:12', 'event:12']
mentions: [start|evict]
