origin: written from memory of public reports; model-labelled
truth: A LaTeX error; not HTCondor.
category: [none]
