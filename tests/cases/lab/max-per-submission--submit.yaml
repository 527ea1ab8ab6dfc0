origin: HTCondor 23.9.6, condor_submit
truth: MAX_JOBS_PER_SUBMISSION = 100 on the schedd rejected a submission of 500 jobs.
category: [submit-error]
mentions: [MAX_JOBS_PER_SUBMISSION]
