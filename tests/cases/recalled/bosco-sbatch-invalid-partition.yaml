origin: written from memory in the style of public reports; model-labelled
truth: The remote Slurm rejects the submission because the configured partition no longer exists.
category: [grid]
not_codes: ['job-exit:1']
mentions: [partition]
