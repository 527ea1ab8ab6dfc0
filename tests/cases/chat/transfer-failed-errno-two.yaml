origin: model-written
category: [lookup, input-transfer, output-transfer, undetermined, file-access]
codes: ['errno:2']
mentions: [no such file|not exist|missing]
