origin: HTCondor 23.9.6, condor_q -hold
truth: The job sleeps for 300 s and has allowed_execute_duration = 15.
category: [time-limit]
mentions: [allowed_execute_duration]
