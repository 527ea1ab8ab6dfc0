origin: topic from the University of Bonn's HTCondor course (github.com/unibonn/htcondor-bonn); question written
  for this set
truth: MemoryUsage in the event log or history.
category:
- lookup
mentions:
- MemoryUsage|(event|job) log|log file
