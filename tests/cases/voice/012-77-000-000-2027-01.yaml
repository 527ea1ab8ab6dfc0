origin: model-written
category: [output-transfer, job-error, job-environment]
mentions: [module|numpy]
