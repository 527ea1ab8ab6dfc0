origin: HTCondor 23.9.6, MasterLog and SchedLog
truth: The schedd died of SIGSEGV in finishRecycleShadow, an HTCondor bug met by chance, and the master restarted it.
category: [daemon-failure]
codes: ['signal:11']
mentions: [schedd]
