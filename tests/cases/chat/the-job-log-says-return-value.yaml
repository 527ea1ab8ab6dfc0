origin: model-written
category: [lookup, success, undetermined, output-transfer]
codes: ['job-exit:0']
mentions: [output|success]
