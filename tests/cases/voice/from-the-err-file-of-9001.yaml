origin: model-written
category: [job-environment]
mentions: [numpy|module|package]
