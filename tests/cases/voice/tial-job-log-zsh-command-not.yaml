origin: model-written
category: [success]
codes: ['job-exit:0']
mentions: [normal|success|exit code 0|nothing]
never: [not found]
