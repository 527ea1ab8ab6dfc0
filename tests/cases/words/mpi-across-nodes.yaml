origin: written for this set
truth: The parallel universe with machine_count.
category:
- lookup
mentions:
- machine_count|parallel universe|universe\s*=\s*parallel
