origin: HTCondor 23.9.6, submit file and job event log
truth: 'Nothing is wrong: the job exited 3, which success_exit_code declares a success.'
category: [success]
codes: ['job-exit:3']
mentions: [success_exit_code]
