origin: model-written
category: [lookup, undetermined]
codes: ['shadow-exit:112']
mentions: [hold]
