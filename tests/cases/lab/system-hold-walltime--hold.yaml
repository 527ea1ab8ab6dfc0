origin: HTCondor 23.9.6, condor_q -hold
truth: A named SYSTEM_PERIODIC_HOLD expression holds short-queue jobs that run too long, with its own reason and subcode
  13.
category: [time-limit, job-policy]
mentions: ['wall time|run time|how long']
