origin: https://htcondor-wiki.cs.wisc.edu/index.cgi/tktview?tn=1751
truth: DAGMan 7.4 mis-parsed a splice that contained only another splice and no JOB node; a bug, fixed in 7.6.5.
category:
- dag
mentions:
- PARENT
