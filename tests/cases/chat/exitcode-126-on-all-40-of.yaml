origin: model-written
category: [lookup, job-environment, executable]
codes: ['job-exit:126']
not_codes: ['job-exit:40']
mentions: [execut|permission]
