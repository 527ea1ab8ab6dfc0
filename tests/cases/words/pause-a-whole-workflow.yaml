origin: https://github.com/dmwm/WMCore/issues/8431 (its topic, retold as a question)
truth: condor_hold with a constraint, then condor_release; for a DAG, halt it.
category:
- lookup
mentions:
- condor_hold|\.halt|dag halt
