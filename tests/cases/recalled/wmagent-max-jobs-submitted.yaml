origin: written from memory in the style of public reports; model-labelled
truth: The schedd's queue is at MAX_JOBS_SUBMITTED, so it refuses new clusters.
category: [submit-error]
mentions: [MAX_JOBS_SUBMITTED]
