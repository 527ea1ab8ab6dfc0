origin: written from memory in the style of public reports; model-labelled
truth: The batch schedd does not let the job router, authenticated as condor, act as the job's owner; QUEUE_SUPER_USER_MAY_IMPERSONATE
  has to allow it.
category: [auth, config]
mentions: ['QUEUE_SUPER_USER|impersonat|super.?user']
