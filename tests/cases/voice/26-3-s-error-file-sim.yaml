origin: model-written
category: [job-crash, job-error]
mentions: [assert|abort]
