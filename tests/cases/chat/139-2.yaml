origin: model-written
category: [lookup, job-crash]
codes: ['job-exit:139']
mentions: [segv|segmentation]
