origin: model-written
category: [network, config, undetermined]
never: [job's own]
