origin: written from memory in the style of public reports; model-labelled
truth: The job's own PeriodicRemove removed it because its memory use, 3907 MB, was above its request.
category: [memory]
not_codes: ['signal:9']
mentions: ['request_?memory']
