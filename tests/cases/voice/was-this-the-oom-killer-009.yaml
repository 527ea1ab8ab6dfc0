origin: model-written
category: [user-action]
mentions: [condor_rm|removed]
never: [memory]
