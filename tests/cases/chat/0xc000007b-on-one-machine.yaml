origin: model-written
category: [lookup, job-environment, executable]
codes: ['ntstatus:-1073741701']
mentions: [32|64|image|format]
