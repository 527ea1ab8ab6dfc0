origin: model-written
category: [job-environment]
mentions: [module|not f]
