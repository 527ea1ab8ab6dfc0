origin: topic from CERN's batch guide (via a site note); question written for this set
truth: They can share one event log, e.g. log = $(Cluster).log.
category:
- lookup
mentions:
- \$\(Cluster(Id)?\)|share|same (event )?log|(one|single) (event )?log
