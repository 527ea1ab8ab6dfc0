origin: HTCondor 23.9.6, StartLog
truth: The schedd was turned off for longer than the 20-second lease of the job, so the execution point gave up
  the job and the claim.
category: [disconnect]
mentions: [lease, schedd|access point|submit]
