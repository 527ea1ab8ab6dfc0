origin: model-written
category: [daemon-failure, config, job-environment]
mentions: [startd]
never: [master could not]
