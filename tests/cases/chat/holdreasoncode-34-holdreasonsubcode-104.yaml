origin: model-written
category: [lookup, disk]
codes: ['hold:34']
not_codes: ['shadow-exit:104']
mentions: [disk]
