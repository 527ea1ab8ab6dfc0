origin: topic from the University of Bonn's HTCondor course (github.com/unibonn/htcondor-bonn); question written
  for this set
truth: condor_submit_dag -force.
category:
- lookup
mentions:
- -f(orce)?\b|(delete|remove).{0,30}rescue
