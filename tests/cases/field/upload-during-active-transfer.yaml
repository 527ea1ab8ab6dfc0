origin: https://htcondor-wiki.cs.wisc.edu/index.cgi/tktview?tn=1743
truth: condor_ssh_to_job during input transfer made the starter think the job was
  done, and it excepted. Fixed.
category:
- daemon-failure
mentions:
- transfer|starter
