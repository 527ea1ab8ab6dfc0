origin: model-written
category: [lookup, job-crash]
mentions: [wrapper|139|segv|segmentation]
