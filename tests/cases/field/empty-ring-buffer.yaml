origin: https://htcondor-wiki.cs.wisc.edu/index.cgi/tktview?tn=3443
truth: 'A bug: shrinking STATISTICS_WINDOW_SECONDS and reconfiguring aborted the daemon.
  Fixed.'
category:
- daemon-failure
- config
mentions:
- internal|fatal|restart|STATISTICS_WINDOW|\bbug\b|upgrad|newer|report|version
