origin: written from memory of public reports; model-labelled
truth: Slurm behind the CE refused the job because the route names a partition that does not exist.
category: [grid, config]
mentions: [partition]
