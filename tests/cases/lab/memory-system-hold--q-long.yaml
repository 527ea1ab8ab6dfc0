origin: HTCondor 23.9.6, condor_q -l
truth: The job asked for 400 MB and used 709; a named SYSTEM_PERIODIC_HOLD expression held it.
category: [memory]
codes: ['hold:26']
mentions: [request_memory]
