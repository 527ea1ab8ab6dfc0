origin: topic from the University of Bonn's HTCondor course (github.com/unibonn/htcondor-bonn); question written
  for this set
truth: SCRIPT POST.
category:
- lookup
mentions:
- SCRIPT POST|POST script
