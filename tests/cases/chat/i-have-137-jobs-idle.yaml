origin: model-written
category: [undetermined, no-match, lookup]
not_codes: ['job-exit:137']
mentions: [analyze]
