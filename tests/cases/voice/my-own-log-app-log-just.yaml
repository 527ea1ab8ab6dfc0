origin: model-written
category: [disconnect]
mentions: [disconnect|lost|reconnect]
