origin: written for this set
truth: max_materialize, a concurrency limit, or DAGMan's -maxjobs.
category:
- lookup
mentions:
- max_materialize|concurrency_limits|-maxjobs
