origin: written from memory of public reports; model-labelled
truth: After the upgrade the worker has no IDTOKEN for the pool and no other method works.
category: [auth]
mentions: [token, condor_token|tokens\.d]
