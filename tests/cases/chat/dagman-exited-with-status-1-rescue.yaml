origin: model-written
category: [lookup, dag, undetermined, job-error]
not_codes: ['event:2']
mentions: [node|dag]
