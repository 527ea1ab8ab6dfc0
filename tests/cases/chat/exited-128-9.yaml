origin: model-written
category: [lookup, memory, job-crash]
mentions: [sigkill|signal 9]
