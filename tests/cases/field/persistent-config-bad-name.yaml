origin: https://htcondor-wiki.cs.wisc.edu/index.cgi/tktview?tn=1891
truth: An invalid knob name was stored in the persistent configuration and killed
  the negotiator at reconfig. Names are now validated.
category:
- config
mentions:
- config
