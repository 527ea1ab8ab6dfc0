origin: written for this set
truth: 'job-exit:13: the program''s own exit code.'
category:
- lookup
- job-error
- undetermined
codes:
- job-exit:13
not_codes:
- errno:13
- signal:13
mentions:
- stderr|\.err|program|script|application
