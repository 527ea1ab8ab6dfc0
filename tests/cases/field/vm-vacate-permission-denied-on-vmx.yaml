origin: https://htcondor-wiki.cs.wisc.edu/index.cgi/tktview?tn=487
truth: One file in the sandbox was not readable by the starter, so the upload at vacate stopped and the job was
  held.
category:
- output-transfer
codes:
- errno:13
mentions:
- permission|readable|chmod|owner
