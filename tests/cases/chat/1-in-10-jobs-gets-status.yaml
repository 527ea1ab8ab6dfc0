origin: model-written
category: [lookup, claim]
codes: ['shadow-exit:108']
not_codes: ['job-exit:1']
mentions: [not.started|refused|never]
