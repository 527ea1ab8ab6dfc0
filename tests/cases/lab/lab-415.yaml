origin: HTCondor 23.9.6, job event log
truth: An administrator ran condor_hold with a reason, for maintenance.
category: [user-action]
codes: ['hold:1']
mentions: [condor_release|condor_hold]
