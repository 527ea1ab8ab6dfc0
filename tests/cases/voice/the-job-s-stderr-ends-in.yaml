origin: model-written
category: [disk, job-error, job-environment]
mentions: [space|disk]
never: [schedd]
