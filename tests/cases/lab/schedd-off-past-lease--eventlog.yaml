origin: HTCondor 23.9.6, job event log
truth: The schedd was turned off for longer than the job's 20-second lease, so the execution point gave up the job. The
  event log shows only a second start.
category: [undetermined, disconnect]
mentions: ['ShadowLog|SchedLog|StarterLog|Start(d)?Log|startd.{0,12}log']
