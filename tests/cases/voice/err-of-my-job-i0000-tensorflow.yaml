origin: model-written
category: [job-environment, job-error]
mentions: [CUDA|GPU|driver]
