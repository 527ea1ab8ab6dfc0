origin: written from memory in the style of public reports; model-labelled
truth: JobStatus 6 is transferring output.
category: [lookup]
codes: ['job-status:6']
mentions: [transferring.output]
