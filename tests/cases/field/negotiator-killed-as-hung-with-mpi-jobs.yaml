origin: https://htcondor-wiki.cs.wisc.edu/index.cgi/tktview?tn=3527
truth: A negotiation cycle for a hundred 8-way parallel jobs took over an hour, so the master killed the negotiator
  as unresponsive; the advice was to cap the time per submitter.
category:
- daemon-failure
mentions:
- NOT_RESPONDING_TIMEOUT|NEGOTIATOR_MAX_TIME|keep.?alive|NegotiatorLog
