origin: model-written
category: [memory, job-error, job-environment]
mentions: [GPU|CUDA]
never: [request_memory =]
