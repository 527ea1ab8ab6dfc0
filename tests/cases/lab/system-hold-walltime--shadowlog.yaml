origin: HTCondor 23.9.6, ShadowLog
truth: A named SYSTEM_PERIODIC_HOLD expression holds short-queue jobs that run too long, with its own reason and subcode
  13.
category: [time-limit, job-policy]
codes: ['hold:26']
not_codes: ['hold:13', 'errno:13']
mentions: [SYSTEM_PERIODIC_HOLD|short queue]
