origin: written for this set
truth: periodic_release, bounded with NumHolds or NumJobStarts.
category:
- lookup
mentions:
- periodic_?release
