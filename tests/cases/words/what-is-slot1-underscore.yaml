origin: topic from the user guide of the Rubin Observatory's HTCondor plugin, or an administrator's notes; question written for this set
truth: A partitionable slot and its dynamic slots.
category:
- lookup
mentions:
- partitionable|dynamic
