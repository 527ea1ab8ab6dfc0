origin: HTCondor 23.9.6, SchedLog
truth: RESERVED_SWAP on the schedd is larger than the swap space of the machine, so it starts no shadows.
category: [config, no-match]
mentions: [RESERVED_SWAP]
