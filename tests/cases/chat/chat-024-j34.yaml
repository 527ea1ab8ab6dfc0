origin: written for this set
truth: 'job-exit:34: the program''s own exit code.'
category:
- lookup
- job-error
- undetermined
codes:
- job-exit:34
mentions:
- stderr|\.err|program|script|application
