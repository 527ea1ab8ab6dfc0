origin: written for this set
truth: 'hold:15: submitted on hold.'
category:
- lookup
- user-action
codes:
- hold:15
not_codes:
- signal:15
mentions:
- submit
