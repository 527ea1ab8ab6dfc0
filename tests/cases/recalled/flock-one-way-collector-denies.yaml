origin: written from memory in the style of public reports; model-labelled
truth: The remote collector does not authorise the flocking schedd to advertise; the remote pool must list it in FLOCK_FROM
  or ALLOW_ADVERTISE_SCHEDD.
category: [auth, config]
mentions: [FLOCK_FROM|ALLOW_ADVERTISE_SCHEDD]
