origin: written from memory in the style of public reports; model-labelled
truth: The output URL names a namespace the director does not know; 'stagng' is a typo.
category: [output-transfer]
codes: ['hold:12']
not_codes: ['job-exit:404']
mentions: [namespace|stagng]
