origin: https://htcondor-wiki.cs.wisc.edu/index.cgi/tktview?tn=3561
truth: A parallel job was removed by force before its shadow had exited; a bug, since fixed.
category: [daemon-failure]
mentions: [condor_rm -f]
