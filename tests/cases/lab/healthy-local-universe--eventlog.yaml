origin: HTCondor 23.9.6, job event log
truth: 'Nothing is wrong: a local-universe job ran and exited 0.'
category: [success]
codes: ['job-exit:0']
