origin: written for this set
truth: MaxIdleJobs in the route.
category:
- lookup
mentions:
- Max_?(Idle_?)?Jobs
