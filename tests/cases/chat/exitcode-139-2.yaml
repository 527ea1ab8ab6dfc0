origin: model-written
category: [lookup, job-crash, job-error]
codes: ['job-exit:139']
mentions: [segv|segmentation]
