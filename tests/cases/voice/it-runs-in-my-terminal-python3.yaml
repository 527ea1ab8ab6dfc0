origin: model-written
category: [job-environment]
mentions: [python|not f]
