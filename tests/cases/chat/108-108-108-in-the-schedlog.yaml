origin: model-written
category: [lookup, claim]
codes: ['shadow-exit:108']
mentions: [not.started|refused|never]
