origin: model-written
category: [lookup, input-transfer]
not_codes: ['job-exit:404']
mentions: [not found|not exist|no such|404]
