origin: written from memory of public reports; model-labelled
truth: The job's own on_exit_hold fired because the program exited non-zero or by signal; its stderr says why.
category: [job-policy, job-error]
mentions: ['on_?exit_?hold', exit|stderr]
