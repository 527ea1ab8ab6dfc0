origin: model-written
category: [lookup, job-crash, memory]
codes: ['signal:9']
not_codes: ['signal:3']
mentions: [sigkill]
