origin: written from memory of public reports; model-labelled
truth: The submitter presents an expired SciToken.
category: [auth, credential]
mentions: [expir, token]
