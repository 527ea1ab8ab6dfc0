origin: written from memory in the style of public reports; model-labelled
truth: Every slot's START expression refuses the job, probably a desktop policy.
category: [no-match]
mentions: [\bSTART\b]
