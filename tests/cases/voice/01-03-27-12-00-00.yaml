origin: model-written
category: [dag, job-error, undetermined]
mentions: [B]
