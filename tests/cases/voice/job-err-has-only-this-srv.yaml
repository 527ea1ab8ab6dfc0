origin: model-written
category: [memory, job-crash]
mentions: [memory|kill]
