origin: HTCondor 23.9.6, grep of job event log
truth: The job was held for allowed_execute_duration, but grep dropped the reason.
category: [undetermined]
mentions: [condor_q.*-hold|HoldReason|grep -A]
