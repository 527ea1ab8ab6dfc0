origin: model-written
category: [undetermined, lookup]
not_codes: ['job-status:5']
mentions: [condor_q|condorbot job]
