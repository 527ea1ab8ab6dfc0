origin: model-written
category: [job-crash]
codes: ['signal:11']
mentions: [segv|segmentation]
never: [memory limit]
