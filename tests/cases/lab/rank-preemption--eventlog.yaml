origin: HTCondor 23.9.6, job event log
truth: The startd's RANK prefers jobs of project cryo, so the negotiator preempted the running job for one. The event
  gives no reason.
category: [eviction, undetermined]
mentions: ['Start(d)?Log|startd.{0,12}log']
