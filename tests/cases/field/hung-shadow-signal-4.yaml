origin: https://htcondor-wiki.cs.wisc.edu/index.cgi/tktview?tn=5151
truth: The schedd killed a hung shadow; the "signal 4" is a schedd bug that misreports
  exception status 4. Fixed.
category:
- daemon-failure
not_codes:
- job-exit:4
mentions:
- hung|hang|respon
