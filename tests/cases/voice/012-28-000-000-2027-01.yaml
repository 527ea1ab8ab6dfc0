origin: model-written
category: [input-transfer]
mentions: [404|URL|not found]
