origin: model-written
category: [lookup, claim]
codes: ['shadow-exit:108']
not_codes: ['shadow-exit:107']
mentions: [not.started|refused|never]
