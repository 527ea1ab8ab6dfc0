origin: model-written
category: [daemon-failure, disk]
mentions: [schedd|log|disk]
never: [job's program]
