origin: written from memory in the style of public reports; model-labelled
truth: 'Hold code 46: the job exceeded its allowed_job_duration of an hour.'
category: [time-limit]
codes: ['hold:46']
mentions: ['allowed_?job_?duration']
