origin: https://htcondor-wiki.cs.wisc.edu/index.cgi/tktview?tn=2387
truth: condor_submit on Windows could not open a directory named for transfer. Fixed
  in 7.6.5.
category:
- submit-error
- file-access
- input-transfer
mentions:
- permission|director|readable
