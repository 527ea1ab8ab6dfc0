origin: model-written
category: [lookup, job-crash]
codes: ['job-exit:139']
not_codes: ['job-exit:1']
mentions: [segv|segmentation]
