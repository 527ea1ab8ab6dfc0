origin: written from memory in the style of public reports; model-labelled
truth: condor_submit refuses an empty executable, probably written while the quota was full.
category: [executable, submit-error]
not_codes: ['job-exit:1']
mentions: [zero length|empty|0 bytes]
