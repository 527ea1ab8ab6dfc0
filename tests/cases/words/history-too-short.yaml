origin: written for this set
truth: Raise MAX_HISTORY_LOG and MAX_HISTORY_ROTATIONS.
category:
- lookup
mentions:
- MAX_HISTORY_(LOG|ROTATIONS)
