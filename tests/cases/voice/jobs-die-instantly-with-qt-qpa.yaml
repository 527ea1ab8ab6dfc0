origin: model-written
category: [job-environment, job-error, undetermined]
mentions: [display|DISPLAY|program]
never: [schedd]
