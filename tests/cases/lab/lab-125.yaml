origin: HTCondor 23.9.6, ShadowLog
truth: The executable did not exist on the execution point and the job was held. This ShadowLog shows only an eviction and 107.
category: [undetermined]
codes: ['shadow-exit:107']
mentions: [StarterLog|StartLog|condor_q.*-hold|HoldReason|event log]
