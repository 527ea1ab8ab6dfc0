origin: model-written
category: [job-error, job-environment, undetermined]
mentions: [program|script|own]
never: [daemon]
