origin: HTCondor 23.9.6, job event log and job stderr
truth: Python could not allocate a large array under an address-space limit and raised MemoryError.
category: [memory]
codes: ['job-exit:1']
mentions: [request_memory|MemoryError]
