origin: HTCondor 23.9.6, condor_q -hold
truth: The execution point's PREPARE_JOB hook exited 1, so the job never started.
category: [config, job-environment]
not_codes: ['job-exit:1']
mentions: [hook|PREPARE_JOB]
