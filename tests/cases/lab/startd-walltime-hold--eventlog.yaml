origin: HTCondor 23.9.6, job event log
truth: The startd's WANT_HOLD policy held the job after 12 seconds of running, with the admin's own reason and subcode
  137.
category: [time-limit]
codes: ['hold:21']
not_codes: ['job-exit:137', 'signal:9']
mentions: ['wall.?time|12 seconds']
