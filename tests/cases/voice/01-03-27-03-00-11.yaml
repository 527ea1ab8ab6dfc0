origin: model-written
category: [daemon-failure]
mentions: [schedd|crash|signal]
never: [job's|your program]
