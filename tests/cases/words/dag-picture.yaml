origin: written for this set
truth: The DOT command writes a Graphviz file.
category:
- lookup
mentions:
- \bDOT\b|graphviz
