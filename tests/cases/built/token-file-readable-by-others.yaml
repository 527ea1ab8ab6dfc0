origin: built around a message in HTCondor's programs; model-labelled
truth: The signing key has mode 644, so HTCondor refuses to read it; chmod 600.
category: [auth, config]
mentions: [passwords\.d/POOL|signing key, 'chmod|0?600|permissions']
