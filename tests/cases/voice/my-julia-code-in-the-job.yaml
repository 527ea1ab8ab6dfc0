origin: model-written
category: [job-error, job-environment, undetermined, memory]
mentions: [memory]
never: [schedd|daemon]
