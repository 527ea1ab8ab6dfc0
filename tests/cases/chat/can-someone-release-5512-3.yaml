origin: model-written
category: [undetermined, lookup]
mentions: [condor_release|condor_q]
