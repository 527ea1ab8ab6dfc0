origin: model-written
category: [memory, job-error]
mentions: [memory|heap]
