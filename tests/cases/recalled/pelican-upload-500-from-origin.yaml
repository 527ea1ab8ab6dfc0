origin: written from memory in the style of public reports; model-labelled
truth: The origin answered the upload of the output with a server error; the fault is on the storage side.
category: [output-transfer]
not_codes: ['job-exit:500']
mentions: [500|server error, origin|server]
