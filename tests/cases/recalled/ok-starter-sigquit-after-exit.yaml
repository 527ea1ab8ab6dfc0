origin: written from memory in the style of public reports; model-labelled
truth: The job exited 0; the startd then tells the starter to quit, as it always does.
category: [success]
never: [evict|preempt|crash]
mentions: ['normal|success|harmless|nothing (is )?wrong']
