origin: built around a message in HTCondor's programs; model-labelled
truth: Inline descriptions need DAGMAN_USE_DIRECT_SUBMIT = True, or separate submit files.
category: [dag, config]
mentions: [DAGMAN_USE_DIRECT_SUBMIT]
