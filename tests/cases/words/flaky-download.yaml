origin: written for this set
truth: max_retries.
category:
- lookup
mentions:
- max_retries|on_exit_remove
