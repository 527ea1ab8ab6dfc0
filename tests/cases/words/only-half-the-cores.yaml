origin: topic from the user guide of the Rubin Observatory's HTCondor plugin, or an administrator's notes; question written for this set
truth: NUM_CPUS.
category:
- lookup
mentions:
- NUM_CPUS|SLOT_TYPE_
