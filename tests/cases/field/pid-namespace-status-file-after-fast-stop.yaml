origin: https://htcondor-wiki.cs.wisc.edu/index.cgi/tktview?tn=6137
truth: A fast shutdown killed the job's init process before it wrote its status file; the job went back to idle
  as it should.
category: [success, eviction]
mentions: [condor_off|fast|killed]
