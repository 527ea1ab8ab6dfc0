origin: written for this set
truth: Late materialization with max_idle or max_materialize, or DAGMan.
category:
- lookup
mentions:
- max_?idle|max_materialize
