origin: model-written
category: [lookup, job-crash]
codes: ['signal:11']
not_codes: ['job-exit:20', 'signal:20']
mentions: [segv|segmentation]
