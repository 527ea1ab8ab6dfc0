origin: model-written
category: [undetermined, lookup]
not_codes: ['shadow-exit:115']
mentions: [condor_q|condor_history|condorbot job]
