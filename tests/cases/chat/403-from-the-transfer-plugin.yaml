origin: model-written
category: [lookup, input-transfer, credential, auth]
not_codes: ['job-exit:403']
mentions: [forbid|permi|denied|refus|allow]
