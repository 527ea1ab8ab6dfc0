origin: written for this set
truth: 'errno:113: no route to host.'
category:
- lookup
- network
- undetermined
codes:
- errno:113
not_codes:
- shadow-exit:113
mentions:
- route|unreach
