origin: HTCondor 23.9.6, StartLog
truth: MEMORY = 64GB in the configuration; it must be a plain number of megabytes.
category: [config]
mentions: [\bMEMORY\b, integer|number|megabytes|\bMB\b]
