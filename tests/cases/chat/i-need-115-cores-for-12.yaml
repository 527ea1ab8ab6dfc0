origin: model-written
category: [lookup]
not_codes: ['shadow-exit:115', 'hold:12']
mentions: [request_cpus|cores]
