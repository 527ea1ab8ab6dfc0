origin: written for this set
truth: 'job-exit:42: the program''s own exit code.'
category:
- lookup
- job-error
- undetermined
codes:
- job-exit:42
not_codes:
- shadow-exit:13
- job-exit:13
- signal:13
- hold:13
- event:13
- errno:13
mentions:
- stderr|\.err|program|script|application
