origin: model-written
category: [job-crash, job-error]
mentions: [floating|arithmetic]
