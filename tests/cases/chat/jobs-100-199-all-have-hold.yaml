origin: model-written
category: [lookup, executable]
codes: ['hold:6']
not_codes: ['shadow-exit:100']
mentions: [execut]
