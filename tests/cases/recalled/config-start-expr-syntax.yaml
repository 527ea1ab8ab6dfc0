origin: written from memory in the style of public reports; model-labelled
truth: START ends in a dangling &&, so the startd aborts at start-up.
category: [config]
codes: ['daemon-exit:4']
not_codes: ['job-exit:4']
mentions: [\bSTART\b, syntax|pars]
