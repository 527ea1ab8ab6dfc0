origin: model-written
category: [job-environment]
mentions: [GLIBC|glibc|older|librar]
