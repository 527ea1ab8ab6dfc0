origin: written from memory in the style of public reports; model-labelled
truth: The 8.6 nodes know only BLOWFISH and 3DES, so they share no cipher with an AES-only collector.
category: [auth, config]
mentions: [CRYPTO_METHODS|BLOWFISH|3DES|cipher]
