origin: model-written
category: [lookup, claim]
codes: ['shadow-exit:108']
not_codes: ['hold:12']
mentions: [not.started|refused|never]
