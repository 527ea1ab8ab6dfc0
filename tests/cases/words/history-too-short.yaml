origin: topic from the user guide of the Rubin Observatory's HTCondor plugin, or an administrator's notes; question written for this set
truth: MAX_HISTORY_LOG, MAX_HISTORY_ROTATIONS.
category:
- lookup
mentions:
- MAX_HISTORY_(LOG|ROTATIONS)
