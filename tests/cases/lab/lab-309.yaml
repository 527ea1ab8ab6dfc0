origin: HTCondor 23.9.6, ShadowLog
truth: The job ran past its allowed_execute_duration of 12 seconds and was held, not preempted.
category: [time-limit]
codes: ['hold:47', 'shadow-exit:112']
mentions: [allowed_execute_duration]
