origin: model-written
category: [undetermined, lookup, output-transfer]
not_codes: ['job-exit:137']
mentions: [output|condor_history]
