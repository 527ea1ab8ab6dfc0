origin: HTCondor 23.9.6, job event log
truth: SYSTEM_PERIODIC_HOLD, with the site's own reason text, holds jobs of the short queue that run over 15 s.
category: [time-limit, job-policy]
codes: ['hold:26']
mentions: ['wall.?time|time.limit|run.?time']
