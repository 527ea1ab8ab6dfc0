origin: model-written
category: [lookup, dag, job-error, undetermined]
not_codes: ['job-status:1']
mentions: [error|exit]
