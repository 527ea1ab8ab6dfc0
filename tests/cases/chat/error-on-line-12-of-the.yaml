origin: model-written
category: [lookup, submit-error, undetermined]
not_codes: ['hold:12', 'errno:12']
mentions: [submit]
