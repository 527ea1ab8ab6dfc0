origin: HTCondor 23.9.6, grep of three logs
truth: 'Nothing is wrong: the job exited 0; the ToE message and deactivate_claim_forcibly are routine.'
category: [success]
not_codes: ['job-exit:100']
