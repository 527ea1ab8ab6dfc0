origin: written from memory in the style of public reports; model-labelled
truth: The execution point's policy limits jobs to 72 hours.
category: [time-limit]
codes: ['hold:21']
mentions: ['72', checkpoint|split|longer|more time|shorter]
