origin: HTCondor 23.9.6, job event log
truth: The job sleeps for 300 s and has allowed_execute_duration = 15.
category: [time-limit]
codes: ['hold:47']
mentions: [allowed_execute_duration]
