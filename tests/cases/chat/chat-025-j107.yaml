origin: written for this set
truth: 'job-exit:107: the program''s own exit code.'
category:
- lookup
- job-error
- undetermined
codes:
- job-exit:107
not_codes:
- shadow-exit:107
mentions:
- stderr|\.err|program|script|application
