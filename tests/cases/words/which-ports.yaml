origin: topic from the user guide of the Rubin Observatory's HTCondor plugin, or an administrator's notes; question written for this set
truth: TCP 9618.
category:
- lookup
mentions:
- '9618'
