origin: HTCondor 23.9.6, grep of SchedLog
truth: The initialdir sample_07 was renamed after submission. The SchedLog shows only that the job was held.
category: [undetermined]
codes: ['shadow-exit:112']
not_codes: ['job-exit:112']
mentions: [condor_q\b.*-(hold|held|af|l)|HoldReason|hold reason|event log|job.s log|user log]
