origin: https://htcondor-wiki.cs.wisc.edu/index.cgi/tktview?tn=2105
truth: The job had finished, but the schedd was too busy to take the shadow's update, and the shadow took the closed
  socket for a disconnection; a bug, since fixed.
category: [disconnect]
mentions: [schedd]
