origin: HTCondor 23.9.6, StartLog
truth: The schedd was turned off for longer than the job's 20-second lease, so the execution point gave up the job.
category: [disconnect]
mentions: [lease, schedd|access point|submit]
