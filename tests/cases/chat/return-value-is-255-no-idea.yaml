origin: model-written
category: [lookup, job-error]
codes: ['job-exit:255']
mentions: ['255']
