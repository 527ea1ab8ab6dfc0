origin: model-written
category: [lookup, undetermined, none]
not_codes: ['daemon-exit:4']
