origin: model-written
category: [auth]
mentions: [denied|authoriz|ALLOW]
never: [job's program]
