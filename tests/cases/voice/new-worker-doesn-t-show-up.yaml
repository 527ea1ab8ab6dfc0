origin: model-written
category: [auth, network, undetermined]
mentions: [startd|collector|token|authenticat]
never: [job's own]
