origin: model-written
category: [job-error, job-environment, undetermined]
never: [no-match|idle]
