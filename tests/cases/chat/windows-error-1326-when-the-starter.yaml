origin: model-written
category: [lookup, credential, auth]
mentions: [password|logon]
