origin: model-written
category: [lookup, file-access]
codes: ['hold:14']
mentions: [director]
