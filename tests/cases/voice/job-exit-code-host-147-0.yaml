origin: model-written
category: [job-crash, job-error]
codes: ['job-exit:139']
mentions: [segv|segmentation]
