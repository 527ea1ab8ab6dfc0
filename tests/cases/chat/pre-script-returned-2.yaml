origin: model-written
category: [lookup, dag, job-error, undetermined]
not_codes: ['signal:2']
mentions: [script|program]
