origin: written from memory in the style of public reports; model-labelled
truth: 9.0 requires authentication by default and the workers have no IDTOKEN or pool password.
category: [auth]
mentions: [token]
