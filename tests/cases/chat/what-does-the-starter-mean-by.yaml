origin: model-written
category: [lookup, job-crash, daemon-failure]
not_codes: ['shadow-exit:139']
mentions: [segv|segmentation|signal 11]
