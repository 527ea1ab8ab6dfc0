origin: HTCondor 23.9.6, StartLog and ShadowLog
truth: MODIFY_REQUEST_EXPR_REQUESTMEMORY rounded the request past the machine, so the startd used the plain request;
  the job ran and exited 0.
category: [success]
not_codes: ['job-exit:100']
