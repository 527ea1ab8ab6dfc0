origin: HTCondor 23.9.6, ShadowLog
truth: The job exited 0; 100 is the ordinary status of the shadow.
category: [success]
codes: ['shadow-exit:100']
not_codes: ['job-exit:100']
