origin: model-written
category: [job-environment, job-error]
mentions: [java|Java]
