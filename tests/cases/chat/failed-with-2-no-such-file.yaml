origin: model-written
category: [lookup, input-transfer, file-access, undetermined]
codes: ['errno:2']
not_codes: ['job-exit:2']
mentions: [no such file|not exist]
