origin: https://htcondor-wiki.cs.wisc.edu/index.cgi/tktview?tn=7095
truth: 'A schedd bug in 8.8: a removed scheduler-universe job left the queue early,
  and the reaper asserted when it found no ad. Fixed.'
category:
- daemon-failure
mentions:
- assert|internal|\bbug\b|upgrad|newer|report|version
