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
- shadow-exit:2048
- job-exit:2048
- signal:2048
- hold:2048
- event:2048
- errno:2048
- shadow-exit:8
- job-exit:8
- signal:8
- hold:8
- event:8
- errno:8
mentions:
- memory
