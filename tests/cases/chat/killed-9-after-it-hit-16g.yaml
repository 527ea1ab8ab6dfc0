origin: model-written
category: [lookup, memory, job-crash]
codes: ['signal:9']
not_codes: ['signal:16', 'hold:16']
mentions: [sigkill]
