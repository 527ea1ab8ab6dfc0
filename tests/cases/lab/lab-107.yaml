origin: HTCondor 23.9.6, condor_q -af and NegotiatorLog
truth: The concurrency limit matlab is set to 0.
category: [no-match]
mentions: [concurrency.limit|MATLAB_LIMIT]
