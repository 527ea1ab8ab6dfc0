origin: HTCondor 23.9.6, StartLog and MasterLog
truth: Two slots of 32 cores and 60% of memory each need more than the machine has, so the startd exits.
category: [config]
codes: ['daemon-exit:4']
not_codes: ['shadow-exit:4']
mentions: [SLOT_TYPE|NUM_SLOTS]
