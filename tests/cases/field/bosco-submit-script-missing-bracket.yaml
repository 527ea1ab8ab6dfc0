origin: https://htcondor-wiki.cs.wisc.edu/index.cgi/tktview?tn=4367
truth: A shell typo in the blahp's condor_submit.sh on the remote side made every submission fail.
category:
- grid
mentions:
- condor_submit\.sh|(submit|submission|blahp|shell) script|syntax
