origin: HTCondor 23.9.6, condor_q
truth: condor_q -name asks for a schedd that the collector does not know.
category: [network]
mentions: [schedd, condor_status|ap2|running]
