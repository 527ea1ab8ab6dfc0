origin: model-written
category: [lookup, job-crash]
codes: ['ntstatus:-1073741571']
mentions: [stack]
