origin: HTCondor 23.9.6, ShadowLog
truth: 'Nothing is wrong: after condor_restart of the schedd a new shadow reconnected, and the job exited 0.'
category: [success]
codes: ['shadow-exit:100']
not_codes: ['job-exit:100']
mentions: [reconnect]
