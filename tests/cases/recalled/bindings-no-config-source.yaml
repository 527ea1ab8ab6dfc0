origin: written from memory in the style of public reports; model-labelled
truth: The bindings found no configuration file; they work but know of no pool until CONDOR_CONFIG is set.
category: [config]
mentions: [CONDOR_CONFIG]
