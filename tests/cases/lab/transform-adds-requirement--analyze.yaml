origin: HTCondor 23.9.6, submit file and condor_q -better-analyze
truth: A JOB_TRANSFORM on the schedd added OpSysAndVer == "CentOS7" to the requirements; no slot has that.
category: [no-match]
mentions: [OpSysAndVer|CentOS7]
