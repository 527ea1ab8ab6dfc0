origin: model-written
category: [lookup, undetermined]
