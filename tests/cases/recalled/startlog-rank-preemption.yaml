origin: written from memory in the style of public reports; model-labelled
truth: The machine's RANK preferred another job, which preempted the running one. A bare paste with no question.
category: [eviction]
not_codes: ['job-exit:0']
mentions: [rank, preempt]
