origin: model-written
category: [lookup, container, job-error]
codes: ['job-exit:255']
mentions: ['255']
