origin: written from memory in the style of public reports; model-labelled
truth: START is False on the new machines, so they stay in the Owner state and refuse every job.
category: [no-match, config]
mentions: [\bSTART\b, Owner|false]
