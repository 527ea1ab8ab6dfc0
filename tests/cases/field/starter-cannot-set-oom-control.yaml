origin: https://htcondor-wiki.cs.wisc.edu/index.cgi/tktview?tn=4435
truth: A newer kernel refused the starter's write to the cgroup's oom_control, after which the starter did not listen
  for OOM events; fixed in 8.2.2.
category:
- config
- daemon-failure
- memory
- undetermined
mentions:
- cgroup|kernel
