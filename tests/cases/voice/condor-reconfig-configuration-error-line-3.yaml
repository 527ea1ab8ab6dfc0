origin: model-written
category: [config]
mentions: [config|line]
never: [job]
