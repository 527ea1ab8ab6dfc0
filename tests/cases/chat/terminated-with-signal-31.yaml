origin: model-written
category: [lookup, job-crash]
codes: ['signal:31']
mentions: [system call|sigsys]
