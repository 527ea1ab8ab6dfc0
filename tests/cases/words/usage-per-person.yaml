origin: topic from the user guide of the Rubin Observatory's HTCondor plugin, or an administrator's notes; question written for this set
truth: condor_userprio -usage, or history.
category:
- lookup
mentions:
- condor_userprio|condor_history
