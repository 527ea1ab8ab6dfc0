origin: model-written
category: [lookup, undetermined]
not_codes: ['hold:12']
mentions: [starter]
