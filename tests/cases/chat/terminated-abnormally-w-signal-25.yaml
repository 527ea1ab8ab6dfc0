origin: model-written
category: [lookup, job-crash, disk]
codes: ['signal:25']
mentions: [file size|sigxfsz]
