origin: HTCondor 23.9.6, condor_status and condor_q -better-analyze
truth: The only machine was drained with condor_drain and never resumed, so it takes no jobs.
category: [no-match, eviction]
mentions: [drain, 'condor_drain.{0,12}-cancel']
