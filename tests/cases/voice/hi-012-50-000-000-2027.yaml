origin: model-written
category: [input-transfer]
codes: ['hold:13']
not_codes: ['signal:11', 'job-exit:137']
mentions: [input]
