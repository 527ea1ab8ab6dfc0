origin: written for this set
truth: Point EXECUTE at it.
category:
- lookup
mentions:
- \bEXECUTE\s*=|(?-i:\bEXECUTE\b)
