origin: https://htcondor-wiki.cs.wisc.edu/index.cgi/tktview?tn=6431
truth: The blahp's Slurm status script failed on a memory figure with an M suffix, so the grid job was held; a bug,
  since fixed.
category:
- grid
mentions:
- blahp|status script|slurm_status|GridmanagerLog|sacct|batch system
