origin: model-written
category: [lookup, job-crash, job-environment]
codes: ['job-exit:132']
mentions: [illegal|sigill]
