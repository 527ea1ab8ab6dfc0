origin: HTCondor 23.9.6, StarterLog
truth: The job exited 0. The line about the ToE tag is harmless.
category: [success]
codes: ['job-exit:0']
mentions: [succe|normal|harmless|(status|code) 0]
