origin: topic from the LHCb Starterkit's HTCondor lessons (github.com/lhcb/starterkit-lessons); question written
  for this set
truth: notification = Complete, notify_user.
category:
- lookup
mentions:
- notification|notify_user
