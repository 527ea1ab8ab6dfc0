origin: model-written
category: [lookup, job-crash, memory]
codes: ['signal:9']
mentions: [sigkill]
