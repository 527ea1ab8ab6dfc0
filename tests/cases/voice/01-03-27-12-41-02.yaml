origin: model-written
category: [job-error, job-crash, dag]
mentions: [127|not f]
