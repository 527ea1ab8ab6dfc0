origin: https://htcondor-wiki.cs.wisc.edu/index.cgi/tktview?tn=4251
truth: The starter crashed when told to shut down while a condor_ssh_to_job session
  was open (dangling ad pointer). Fixed.
category:
- daemon-failure
mentions:
- starter
- crash|\bbug\b|upgrad|newer|report|version
