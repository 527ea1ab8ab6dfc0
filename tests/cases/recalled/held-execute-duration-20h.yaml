origin: written from memory in the style of public reports; model-labelled
truth: The job ran past the 20-hour allowed execute duration.
category: [time-limit]
mentions: ['20:00:00|20 ?h|72,?000', 'allowed_?execute_?duration|checkpoint|split|shorter']
