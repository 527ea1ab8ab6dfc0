origin: model-written
category: [dag, job-error]
mentions: [POST]
