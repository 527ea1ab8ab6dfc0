origin: HTCondor 23.9.6, ShadowLog
truth: An admin ran condor_drain -fast with the reason "replace DIMM", which killed the running job. The ShadowLog shows
  only that the execution point ended it.
category: [eviction, undetermined]
codes: ['shadow-exit:107']
mentions: ['Start(d)?Log|startd.{0,12}log']
