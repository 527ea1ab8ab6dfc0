origin: model-written
category: [container, job-environment]
