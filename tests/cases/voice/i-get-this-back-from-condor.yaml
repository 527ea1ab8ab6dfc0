origin: model-written
category: [job-crash]
mentions: [segv|segmentation]
