origin: written from memory in the style of public reports; model-labelled
truth: An npm build failure; not HTCondor.
category: [none]
