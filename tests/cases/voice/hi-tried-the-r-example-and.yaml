origin: model-written
category: [job-environment, job-error]
mentions: [Rscript|not f|command]
