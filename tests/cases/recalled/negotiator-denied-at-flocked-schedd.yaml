origin: written from memory of public reports; model-labelled
truth: The schedd does not allow the other pool's negotiator; it must be in FLOCK_TO or ALLOW_NEGOTIATOR_SCHEDD.
category: [auth, config]
mentions: [ALLOW_NEGOTIATOR|FLOCK_]
