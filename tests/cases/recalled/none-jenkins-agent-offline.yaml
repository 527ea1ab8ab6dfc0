origin: written from memory of public reports; model-labelled
truth: A Jenkins failure; not HTCondor.
category: [none]
