origin: model-written
category: [undetermined, lookup]
mentions: [condor_history|condorbot job]
