origin: written from memory in the style of public reports; model-labelled
truth: The JVM hit its own 2 GB heap limit, far below the slot's memory. Raise -Xmx.
category: [memory, job-error]
codes: ['job-exit:1']
mentions: [Xmx|heap]
