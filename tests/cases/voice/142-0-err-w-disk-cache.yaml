origin: model-written
category: [job-error]
mentions: [AttributeError]
never: [memory|disk]
