origin: model-written
category: [lookup, job-crash]
codes: ['job-exit:139']
not_codes: ['job-exit:137']
mentions: [segv|segmentation]
