origin: model-written
category: [job-environment]
mentions: [librar]
