origin: model-written
category: [disk]
mentions: [disk|space|full]
never: [job's program]
