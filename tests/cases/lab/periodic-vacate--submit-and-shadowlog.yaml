origin: HTCondor 23.9.6, submit file and ShadowLog
truth: The job's own periodic_vacate expression evicts it after five seconds of every run.
category: [job-policy]
codes: ['shadow-exit:107']
mentions: ['periodic_?vacate']
