origin: model-written
category: [lookup, job-error, job-policy, undetermined]
