origin: model-written
category: [lookup, job-environment]
codes: ['ntstatus:-1073741502']
mentions: [dll]
