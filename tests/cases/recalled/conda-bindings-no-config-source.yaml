origin: written from memory of public reports; model-labelled
truth: No HTCondor configuration file can be found; CONDOR_CONFIG must point at one.
category: [config]
mentions: [CONDOR_CONFIG]
