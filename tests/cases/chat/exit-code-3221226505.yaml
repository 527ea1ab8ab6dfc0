origin: model-written
category: [lookup, job-crash]
codes: ['ntstatus:-1073740791']
mentions: [stack|fail|abort]
