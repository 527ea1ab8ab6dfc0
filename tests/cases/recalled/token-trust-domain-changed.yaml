origin: written from memory of public reports; model-labelled
truth: The tokens were issued under the old trust domain and the server now has another.
category: [auth, config, credential]
mentions: [trust.domain]
