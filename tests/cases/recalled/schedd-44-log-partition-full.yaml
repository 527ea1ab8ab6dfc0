origin: written from memory in the style of public reports; model-labelled
truth: The partition holding the logs filled up, so the schedd exited 44 each time it tried to log.
category: [disk, daemon-failure]
codes: ['daemon-exit:44', 'errno:28']
not_codes: ['job-exit:44']
mentions: [space|full]
