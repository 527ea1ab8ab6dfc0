origin: written from memory in the style of public reports; model-labelled
truth: 'The master refused the command: storing the pool password needs CONFIG authorisation, which ALLOW_CONFIG does
  not give this user.'
category: [auth, config]
mentions: [ALLOW_CONFIG]
