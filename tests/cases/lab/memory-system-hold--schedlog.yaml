origin: HTCondor 23.9.6, grep of SchedLog
truth: The job asked for 400 MB and used 709; a named SYSTEM_PERIODIC_HOLD expression held it. The SchedLog shows only
  that the job was held.
category: [undetermined]
codes: ['shadow-exit:112']
not_codes: ['job-exit:112']
mentions: [condor_q\b.*-(hold|held|af|l)|HoldReason|hold reason|event log|job.s log|user log]
