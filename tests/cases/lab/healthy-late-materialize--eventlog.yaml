origin: HTCondor 23.9.6, job event log
truth: 'Nothing is wrong: the jobs of a max_materialize cluster exited 0, and event 036 marks the end of the cluster.'
category: [success]
codes: ['job-exit:0']
