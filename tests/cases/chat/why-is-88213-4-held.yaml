origin: model-written
category: [undetermined, lookup]
mentions: [condor_q|condorbot job]
