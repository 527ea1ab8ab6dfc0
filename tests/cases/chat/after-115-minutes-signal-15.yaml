origin: model-written
category: [lookup, job-crash, eviction, undetermined]
codes: ['signal:15']
not_codes: ['shadow-exit:115']
mentions: [sigterm]
