origin: written for this set
truth: 'hold:34: out of resources, usually memory.'
category:
- lookup
- memory
- disk
codes:
- hold:34
not_codes:
- job-exit:34
- shadow-exit:137
- job-exit:137
- signal:137
- hold:137
- event:137
- errno:137
mentions:
- memory
