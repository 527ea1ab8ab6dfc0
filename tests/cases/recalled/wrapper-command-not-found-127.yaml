origin: written from memory of public reports; model-labelled
truth: The job's script calls a command that is not on the worker's PATH.
category: [job-environment]
codes: ['job-exit:127']
mentions: [not found|PATH]
