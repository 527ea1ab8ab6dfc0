origin: model-written
category: [lookup, dag, undetermined, submit-error]
not_codes: ['job-exit:1004']
mentions: [node|dag]
