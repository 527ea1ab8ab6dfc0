origin: model-written
category: [network]
mentions: [collector]
never: [job's]
