origin: written for this set
truth: 'Flocking: FLOCK_TO and FLOCK_FROM.'
category:
- lookup
mentions:
- FLOCK_(TO|FROM)
