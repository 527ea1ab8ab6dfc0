origin: https://htcondor-wiki.cs.wisc.edu/index.cgi/tktview?tn=3651
truth: on_exit_hold held the scheduler-universe job; a schedd bug wrote the event
  twice. Fixed.
category:
- job-policy
codes:
- hold:3
mentions:
- on_?exit_?hold
