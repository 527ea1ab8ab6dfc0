origin: model-written
category: [lookup, job-crash, memory]
codes: ['signal:9']
not_codes: ['job-exit:139']
mentions: [sigkill]
