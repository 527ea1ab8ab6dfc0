origin: written for this set
truth: 'event:10: suspended.'
category:
- lookup
- eviction
- user-action
- undetermined
codes:
- event:10
not_codes:
- signal:10
mentions:
- suspend
