origin: model-written
category: [lookup, job-crash]
codes: ['signal:11']
not_codes: ['signal:9']
mentions: [segv|segmentation]
