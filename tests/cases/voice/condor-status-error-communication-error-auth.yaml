origin: model-written
category: [auth]
mentions: [token|authenticat]
never: [job's program]
