origin: model-written
category: [auth]
mentions: [authenticat|denied|permission]
never: [job's own program]
