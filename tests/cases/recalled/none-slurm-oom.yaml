origin: written from memory in the style of public reports; model-labelled
truth: A Slurm error; not HTCondor.
category: [none]
