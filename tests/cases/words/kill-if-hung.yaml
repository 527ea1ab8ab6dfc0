origin: written for this set
truth: allowed_execute_duration, or a periodic_remove or periodic_hold expression.
category:
- lookup
mentions:
- allowed_(execute|job)_duration|periodic_(remove|hold)
