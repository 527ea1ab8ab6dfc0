origin: written from memory of public reports; model-labelled
truth: The daemons start as root, and there is neither a condor account nor CONDOR_IDS.
category: [config]
mentions: [CONDOR_IDS]
