origin: written for this set
truth: 'job-exit:3: the program''s own exit code.'
category:
- lookup
- job-error
- undetermined
codes:
- job-exit:3
not_codes:
- hold:3
- job-status:3
mentions:
- stderr|\.err|program|script|application
