origin: HTCondor 23.9.6, SchedLog
truth: A named SYSTEM_PERIODIC_HOLD expression holds short-queue jobs that run too long, with its own reason and subcode
  13. The SchedLog shows only the hold.
category: [undetermined]
codes: ['shadow-exit:112']
not_codes: ['job-exit:112']
mentions: [condor_q\b.*-(hold|held|af|l)|HoldReason|hold reason|event log|job.s log|user log]
