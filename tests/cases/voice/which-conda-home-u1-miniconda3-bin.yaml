origin: model-written
category: [job-environment]
mentions: [conda|not found|not find]
