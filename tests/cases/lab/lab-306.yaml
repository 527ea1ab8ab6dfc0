origin: HTCondor 23.9.6, StarterLog
truth: USER_JOB_WRAPPER names a file that does not exist on the node.
category: [config]
not_codes: ['job-exit:0']
mentions: [USER_JOB_WRAPPER]
