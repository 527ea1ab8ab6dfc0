origin: model-written
category: [dag, job-error]
mentions: [B|2]
