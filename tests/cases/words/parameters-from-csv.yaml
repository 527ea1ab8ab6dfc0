origin: written for this set
truth: queue lr,seed from file.csv.
category:
- lookup
mentions:
- queue .{0,50}\bfrom\b
