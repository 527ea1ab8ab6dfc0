origin: model-written
category: [lookup, disk, undetermined]
mentions: [quota]
