origin: model-written
category: [undetermined, lookup]
not_codes: ['hold:12']
mentions: [condor_q|condorbot job]
