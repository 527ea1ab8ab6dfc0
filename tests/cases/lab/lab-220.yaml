origin: HTCondor 23.9.6, ShadowLog
truth: The owner ran condor_rm. The paste shows a remove or hold on the access point, not preemption.
category: [user-action]
codes: ['shadow-exit:102']
mentions: [condor_rm]
