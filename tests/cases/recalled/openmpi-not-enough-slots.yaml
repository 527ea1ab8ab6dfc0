origin: written from memory in the style of public reports; model-labelled
truth: The message is Open MPI's and its slots are cores on the one node, not HTCondor slots. The job asked for one CPU
  and started 16 ranks.
category: [job-error, job-environment, submit-error]
codes: ['job-exit:1']
mentions: [request_cpus]
