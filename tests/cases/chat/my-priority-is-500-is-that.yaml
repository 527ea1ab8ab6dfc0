origin: model-written
category: [lookup, undetermined]
not_codes: ['job-exit:500']
mentions: [priority]
