origin: model-written
category: [auth]
mentions: [authenticat|token]
never: [program]
