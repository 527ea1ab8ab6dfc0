origin: model-written
category: [lookup, auth]
mentions: [authenticat]
