origin: model-written
category: [job-error, job-environment, undetermined]
mentions: [KeyError|program]
never: [submit file]
