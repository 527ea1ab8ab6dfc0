origin: written from memory in the style of public reports; model-labelled
truth: The signing key that the tokens were issued with is missing on the rebuilt manager; restore it or issue new tokens.
category: [auth, config, credential]
mentions: [signing key|passwords\.d, token]
