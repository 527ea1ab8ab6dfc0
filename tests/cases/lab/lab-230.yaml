origin: HTCondor 23.9.6, job event log, three jobs
truth: Job 90.1 did not write part.dat, which is listed as output, and was held. The other two succeeded.
category: [output-transfer]
codes: ['hold:12']
mentions: [part\.dat]
