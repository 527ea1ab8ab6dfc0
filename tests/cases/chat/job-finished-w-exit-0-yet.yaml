origin: model-written
category: [lookup, dag, undetermined, success]
codes: ['job-exit:0']
