origin: model-written
category: [undetermined, no-match, lookup]
not_codes: ['job-exit:0', 'hold:3']
mentions: [analyze]
