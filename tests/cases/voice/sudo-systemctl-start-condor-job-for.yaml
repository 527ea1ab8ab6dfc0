origin: model-written
category: [config, daemon-failure, undetermined]
never: [job's own|program printed]
