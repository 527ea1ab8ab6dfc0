origin: written for this set
truth: 'Most likely none was asked for: request_gpus = 1.'
category:
- lookup
- undetermined
mentions:
- request_?gpus
