origin: model-written
category: [job-crash]
mentions: [abort|crash]
