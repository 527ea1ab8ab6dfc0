origin: model-written
category: [job-error, job-environment]
mentions: [ZeroDivision|division]
never: [memory|deprecat]
