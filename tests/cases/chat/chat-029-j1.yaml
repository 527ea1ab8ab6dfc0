origin: written for this set
truth: 'job-exit:1: the program''s own failure.'
category:
- lookup
- job-error
- undetermined
codes:
- job-exit:1
not_codes:
- shadow-exit:127
- job-exit:127
- signal:127
- hold:127
- event:127
- errno:127
mentions:
- stderr|\.err|program|script|application
