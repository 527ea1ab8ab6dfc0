origin: HTCondor 23.9.6, ShadowLog
truth: The job's own periodic_vacate expression evicts it after five seconds of every run. The ShadowLog shows only the
  evictions.
category: [eviction, undetermined]
codes: ['shadow-exit:107']
mentions: ['Start(d)?Log|startd.{0,12}log|periodic_?vacate']
