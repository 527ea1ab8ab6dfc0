origin: https://htcondor-wiki.cs.wisc.edu/index.cgi/tktview?tn=2581
truth: The account that the shadow authenticates as was not a queue super user, so its last update of the job was
  refused.
category: [auth, config]
mentions: [QUEUE_SUPER_USERS]
