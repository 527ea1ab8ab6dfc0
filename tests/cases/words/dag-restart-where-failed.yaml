origin: topic from the University of Bonn's HTCondor course (github.com/unibonn/htcondor-bonn); question written
  for this set
truth: Resubmit; the rescue DAG skips done nodes.
category:
- lookup
mentions:
- rescue
