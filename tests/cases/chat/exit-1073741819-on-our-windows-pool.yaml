origin: model-written
category: [lookup, job-crash]
codes: ['ntstatus:-1073741819']
mentions: [access violation|memory]
