origin: https://htcondor-wiki.cs.wisc.edu/index.cgi/tktview?tn=165
truth: Windows' performance counters were disabled, which killed the procd as it started.
category: [daemon-failure]
mentions: [performance counter]
