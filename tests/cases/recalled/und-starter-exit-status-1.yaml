origin: written from memory in the style of public reports; model-labelled
truth: The starter gave up at once; only the slot's StarterLog says why.
category: [undetermined, daemon-failure]
not_codes: ['job-exit:1']
mentions: [StarterLog]
