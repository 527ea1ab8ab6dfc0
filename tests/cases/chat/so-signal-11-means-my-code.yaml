origin: model-written
category: [lookup, job-crash]
codes: ['signal:11']
mentions: [segv|segmentation]
