origin: HTCondor 23.9.6, dagman.out
truth: SPLICE qc names qc/checks.dag, which does not exist.
category: [dag]
mentions: [checks\.dag]
