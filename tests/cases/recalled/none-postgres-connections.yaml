origin: written from memory of public reports; model-labelled
truth: A database error; not HTCondor.
category: [none]
