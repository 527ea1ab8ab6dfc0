origin: written for this set
truth: 'wait-status:512: exit code 2.'
category:
- lookup
- job-error
- undetermined
codes:
- wait-status:512
not_codes:
- job-exit:512
mentions:
- (code|status|exit\w*|value|with) 2\b
