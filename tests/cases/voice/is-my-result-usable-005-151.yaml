origin: model-written
category: [success, job-error, job-environment]
codes: ['job-exit:0']
mentions: [exit|success]
