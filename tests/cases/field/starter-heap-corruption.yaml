origin: https://htcondor-wiki.cs.wisc.edu/index.cgi/tktview?tn=4467
truth: The Windows starter freed a bad pointer while setting ACLs on the execute directory.
  Fixed in 8.2.2.
category:
- daemon-failure
codes:
- ntstatus:-1073740940
mentions:
- heap
