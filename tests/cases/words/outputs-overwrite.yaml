origin: written for this set
truth: Put $(Cluster) and $(Process) in the file name.
category:
- lookup
mentions:
- \$\((Process|ProcId)\)
