origin: HTCondor 23.9.6, submit file, job event log and GridmanagerLog
truth: The job is for a Slurm system, and none is installed. The paste shows only that the resource is down.
category: [grid, undetermined]
mentions: [slurm|GridmanagerLog|blah]
