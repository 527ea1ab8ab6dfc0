origin: model-written
category: [lookup, input-transfer, file-access]
mentions: [input|permission]
