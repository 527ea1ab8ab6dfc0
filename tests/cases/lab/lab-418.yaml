origin: HTCondor 23.9.6, job event log
truth: The schedd was killed and came back within the lease; the job reconnected and exited 0.
category: [success]
codes: ['job-exit:0']
mentions: [reconnect|succe|normal]
