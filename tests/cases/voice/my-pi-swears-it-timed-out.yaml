origin: model-written
category: [user-action]
mentions: [removed|condor_rm]
