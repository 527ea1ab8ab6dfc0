origin: model-written
category: [credential, job-error, job-environment, undetermined]
mentions: [proxy|credential]
