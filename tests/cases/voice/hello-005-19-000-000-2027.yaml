origin: model-written
category: [job-crash]
codes: ['signal:11']
not_codes: ['shadow-exit:107', 'hold:34']
mentions: [segv|segmentation]
