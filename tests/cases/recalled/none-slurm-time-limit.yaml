origin: written from memory of public reports; model-labelled
truth: A Slurm message; not HTCondor.
category: [none]
