origin: model-written
category: [lookup, job-crash, memory, undetermined]
codes: ['signal:9']
mentions: [sigkill]
