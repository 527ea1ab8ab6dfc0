origin: model-written
category: [undetermined, lookup]
mentions: [condor_q|condor_history|condorbot job]
