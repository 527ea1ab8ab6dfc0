origin: written from memory of public reports; model-labelled
truth: The job ran longer than its allowed execute duration of 20 hours.
category: [time-limit]
codes: ['hold:47']
mentions: ['duration|20 ?h|time limit', checkpoint|allowed_execute_duration|split|shorter|JobDurationCategory]
