origin: written from memory in the style of public reports; model-labelled
truth: An XRootD copy on a laptop; no HTCondor.
category: [none]
