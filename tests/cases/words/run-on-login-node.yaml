origin: written for this set
truth: universe = local.
category:
- lookup
mentions:
- (local|scheduler) universe|universe\s*=\s*(local|scheduler)
