origin: HTCondor 23.9.6, StarterLog
truth: The slot user in the configuration, cndrusr1, has no account on the execution point.
category: [config]
not_codes: ['job-exit:1']
mentions: [cndrusr1]
