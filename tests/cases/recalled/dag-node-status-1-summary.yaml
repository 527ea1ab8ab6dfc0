origin: written from memory in the style of public reports; model-labelled
truth: The generation node's program exited 1; its stderr would say why.
category: [job-error]
codes: ['job-exit:1']
mentions: [event_data0_generation, stderr|standard error|\.err\b|error file]
