origin: written for this set
truth: A memory hold, twice quoted and re-wrapped.
category:
- memory
codes:
- hold:34
mentions:
- request_memory
