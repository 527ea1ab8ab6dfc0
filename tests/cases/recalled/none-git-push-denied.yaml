origin: written from memory of public reports; model-labelled
truth: A git error; not HTCondor.
category: [none]
