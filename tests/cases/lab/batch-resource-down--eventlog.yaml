origin: HTCondor 23.9.6, job event log
truth: The grid-universe job names "batch slurm" on a machine that has no Slurm; the gridmanager marked the resource
  down. The event log does not say why.
category: [grid]
mentions: [Gridmanager|slurm]
