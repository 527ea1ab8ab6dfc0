origin: HTCondor 23.9.6, condor_q -hold and condor_q -long
truth: An admin ran condor_hold -reason on the running job.
category: [user-action]
codes: ['hold:1']
mentions: [condor_hold|admin|helpdesk]
