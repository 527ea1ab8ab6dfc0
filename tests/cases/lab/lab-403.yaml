origin: HTCondor 23.9.6, job event log
truth: The site's SYSTEM_PERIODIC_HOLD held the job for its run time. Subcode 13 is the site's own number, not an errno.
category: [time-limit, job-policy]
codes: ['hold:26']
not_codes: ['errno:13', 'hold:13']
mentions: ['wall.?time|SYSTEM_PERIODIC_HOLD']
