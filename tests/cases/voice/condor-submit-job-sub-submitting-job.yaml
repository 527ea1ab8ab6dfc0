origin: model-written
category: [submit-error]
mentions: [queue|submit]
never: [job's program]
