origin: model-written
category: [lookup, input-transfer, file-access, executable]
codes: ['errno:2']
mentions: [no such file|not exist]
