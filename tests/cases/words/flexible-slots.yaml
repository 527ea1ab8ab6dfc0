origin: written for this set
truth: Use a partitionable slot.
category:
- lookup
mentions:
- partitionable
