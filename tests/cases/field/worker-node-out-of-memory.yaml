origin: https://github.com/mkandes/notes (a support engineer's notes)
truth: The machine as a whole ran out of memory while the job was below its request. From HTCondor's source.
category:
- memory
- eviction
mentions:
- (machine|node|host|system)('s| itself| as a whole)?.{0,60}(ran|run|was|is|short) ?(out|of)|not (the|your) job|other
  jobs|below|under
