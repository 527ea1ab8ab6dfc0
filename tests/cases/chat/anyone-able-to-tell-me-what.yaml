origin: model-written
category: [lookup, job-environment, executable]
codes: ['job-exit:126']
mentions: [execut|permission]
