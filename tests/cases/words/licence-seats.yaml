origin: written for this set
truth: A concurrency limit.
category:
- lookup
mentions:
- concurrency.limit
