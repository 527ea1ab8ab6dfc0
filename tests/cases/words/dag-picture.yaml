origin: topic from the University of Bonn's HTCondor course (github.com/unibonn/htcondor-bonn); question written
  for this set
truth: The DOT command.
category:
- lookup
mentions:
- \bDOT\b
