origin: model-written
category: [lookup, job-crash]
codes: ['job-exit:139']
not_codes: ['hold:12', 'hold:13']
mentions: [segv|segmentation]
