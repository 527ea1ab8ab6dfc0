origin: written from memory in the style of public reports; model-labelled
truth: The program exits 85 on purpose after checkpointing, and the job's own on_exit_remove puts it back in the queue.
  The machine did not evict it.
category: [job-policy, job-error, success]
codes: ['job-exit:85']
mentions: ['On_?Exit_?Remove', '85']
never: [preempt]
