origin: written from memory in the style of public reports; model-labelled
truth: The job runs as nobody, whose login shell is nologin, so the sshd started for the job ends the session. Use slot
  users with a real shell or run as the owner.
category: [config, job-environment]
mentions: [nologin|login shell|(valid|real|usable) shell]
