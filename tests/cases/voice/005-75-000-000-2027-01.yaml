origin: model-written
category: [job-crash, memory, undetermined]
codes: ['job-exit:137']
mentions: [sigkill|signal 9|memory]
never: [network|connection]
