origin: model-written
category: [lookup, claim]
codes: ['shadow-exit:108']
not_codes: ['signal:6', 'job-exit:6']
mentions: [not.started|refused|never]
