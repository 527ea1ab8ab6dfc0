origin: model-written
category: [lookup, job-error]
codes: ['wait-status:65280']
mentions: ['255']
