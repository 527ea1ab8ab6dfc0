origin: model-written
category: [network, auth, undetermined]
mentions: [collector|central manager]
never: [job's program]
