origin: https://htcondor-wiki.cs.wisc.edu/index.cgi/tktview?tn=4889
truth: The schedd did not reset the user's id after writing an event log; the warning is spurious.
category: [success]
mentions: [harmless|nothing is wrong]
