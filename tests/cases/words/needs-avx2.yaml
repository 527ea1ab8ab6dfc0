origin: written for this set
truth: Require has_avx2 or a Microarch level.
category:
- lookup
mentions:
- has_avx|Microarch
