origin: written from memory of public reports; model-labelled
truth: The job ran into the pool's 72-hour limit.
category: [time-limit]
mentions: ['72', checkpoint|shorter|split|long]
