origin: HTCondor 23.9.6, condor_status and condor_q
truth: Line 3 of a configuration file lacks its equals sign. The collector is fine.
category: [config]
mentions: [95-local\.conf]
