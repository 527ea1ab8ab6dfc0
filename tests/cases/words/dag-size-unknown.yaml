origin: written for this set
truth: SUBDAG EXTERNAL, whose file an earlier node writes.
category:
- lookup
mentions:
- SUB-?DAG
