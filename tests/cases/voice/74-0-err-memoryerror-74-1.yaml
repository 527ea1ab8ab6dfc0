origin: model-written
category: [job-error, job-environment, memory]
mentions: [ValueError|memory]
