origin: written from memory in the style of public reports; model-labelled
truth: No slot has as much disk as the workers request.
category: [no-match]
mentions: ['request_?disk']
