origin: model-written
category: [lookup, memory, undetermined]
not_codes: ['shadow-exit:102']
mentions: [memory|hold code]
