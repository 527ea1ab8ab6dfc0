origin: model-written
category: [job-error, job-environment, undetermined, input-transfer]
mentions: [file|transfer]
never: [schedd]
