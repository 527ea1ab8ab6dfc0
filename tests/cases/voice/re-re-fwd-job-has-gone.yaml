origin: model-written
category: [executable]
mentions: [execut]
