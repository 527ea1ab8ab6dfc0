origin: written for this set
truth: A FINAL node.
category:
- lookup
mentions:
- FINAL.node|(?-i:FINAL)
