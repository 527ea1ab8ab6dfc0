origin: written for this set
truth: A hypothetical question; nothing has run.
category:
- lookup
- memory
mentions:
- request_memory|retry_request_memory
