origin: https://htcondor-wiki.cs.wisc.edu/index.cgi/tktview?tn=1777
truth: A thread that was never started was told to stop; the line is spurious.
category: [success]
mentions: [harmless|nothing is wrong]
