origin: written from memory in the style of public reports; model-labelled
truth: The token is valid, but its issuer and subject have no line in the CE's map file.
category: [auth, config]
mentions: ['map ?file|mapping|mapfiles']
