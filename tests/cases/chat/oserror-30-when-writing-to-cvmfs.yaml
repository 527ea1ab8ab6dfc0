origin: model-written
category: [lookup, file-access, job-environment]
codes: ['errno:30']
mentions: [read-only]
