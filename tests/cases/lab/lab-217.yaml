origin: HTCondor 23.9.6, MasterLog and SchedLog
truth: The schedd was sent SIGSEGV and died with a stack dump; the master restarts it.
category: [daemon-failure]
codes: ['signal:11']
mentions: [schedd]
