origin: https://htcondor-wiki.cs.wisc.edu/index.cgi/tktview?tn=6255
truth: The clock was set after HTCondor started at boot, so the master restarted everything.
  Fixed by ordering the unit after time-sync.target.
category:
- daemon-failure
- config
mentions:
- clock|time.?sync|NTP
