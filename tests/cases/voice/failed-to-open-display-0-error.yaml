origin: model-written
category: [job-error, job-environment, undetermined]
mentions: [program|own|script]
