origin: model-written
category: [disk, daemon-failure]
mentions: [disk|space|full]
never: [job's own|program]
