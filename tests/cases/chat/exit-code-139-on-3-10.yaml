origin: model-written
category: [lookup, job-crash]
codes: ['job-exit:139']
not_codes: ['job-exit:3', 'job-exit:10']
mentions: [segv|segmentation]
