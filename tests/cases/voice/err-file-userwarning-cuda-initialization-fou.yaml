origin: model-written
category: [job-error]
mentions: [TypeError]
never: [CUDA|memory]
