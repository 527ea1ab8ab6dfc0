origin: written from memory in the style of public reports; model-labelled
truth: No slot advertises HasDocker, usually because the condor user is not in the docker group or the startd was not
  restarted.
category: [no-match, container]
mentions: [HasDocker, group|restart|StartLog|StarterLog|condor (user|account)]
