origin: model-written
category: [lookup, job-environment]
codes: ['ntstatus:-1073741515']
mentions: [dll]
