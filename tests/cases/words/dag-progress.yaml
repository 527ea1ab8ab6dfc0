origin: topic from the University of Bonn's HTCondor course (github.com/unibonn/htcondor-bonn); question written
  for this set
truth: condor_q -dag, htcondor dag status, dagman.out.
category:
- lookup
mentions:
- dag status|condor_q.{0,15}-dag|dagman\.out|NODE_STATUS_FILE|condor_watch_q
