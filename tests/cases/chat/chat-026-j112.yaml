origin: written for this set
truth: 'job-exit:112: the program''s own exit code.'
category:
- lookup
- job-error
- undetermined
codes:
- job-exit:112
not_codes:
- shadow-exit:112
- hold:112
mentions:
- stderr|\.err|program|script|application
