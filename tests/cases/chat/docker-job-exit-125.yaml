origin: model-written
category: [lookup, container]
codes: ['job-exit:125']
mentions: [docker]
