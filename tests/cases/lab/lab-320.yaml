origin: HTCondor 23.9.6, job stderr and job event log
truth: The job copied a file to /scratch/b, which was full, and exited 1.
category: [disk]
mentions: [/scratch/b|space|full]
