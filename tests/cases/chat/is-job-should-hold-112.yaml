origin: model-written
category: [lookup]
codes: ['shadow-exit:112']
mentions: [hold]
