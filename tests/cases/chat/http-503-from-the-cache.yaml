origin: model-written
category: [lookup, input-transfer, network]
not_codes: ['job-exit:503']
mentions: [unavail|overload|server]
