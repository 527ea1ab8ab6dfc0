origin: model-written
category: [lookup]
codes: ['job-exit:85']
mentions: [checkpoint]
