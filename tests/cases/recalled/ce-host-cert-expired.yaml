origin: written from memory of public reports; model-labelled
truth: The CE's host certificate has expired, so clients fail to verify it.
category: [auth, credential]
mentions: [expired, certificate]
