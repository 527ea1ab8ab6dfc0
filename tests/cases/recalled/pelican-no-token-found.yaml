origin: written from memory in the style of public reports; model-labelled
truth: The object is protected and the job brought no token with it; the submit file has to ask for one.
category: [credential, input-transfer]
codes: ['hold:13']
not_codes: ['errno:256']
mentions: [token]
never: [expired]
