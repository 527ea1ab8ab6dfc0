origin: model-written
category: [lookup, job-crash, eviction, user-action]
codes: ['ntstatus:-1073741510']
mentions: [ctrl|interrupt|clos]
