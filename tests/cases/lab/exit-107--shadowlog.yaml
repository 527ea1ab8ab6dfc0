origin: HTCondor 23.9.6, ShadowLog
truth: The script itself exited 107; this is not the shadow's status 107, and nothing evicted the job.
category: [job-error]
codes: ['job-exit:107']
not_codes: ['shadow-exit:107']
