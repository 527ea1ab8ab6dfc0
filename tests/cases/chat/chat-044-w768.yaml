origin: written for this set
truth: 'wait-status:768: exit code 3.'
category:
- lookup
- job-error
- undetermined
codes:
- wait-status:768
not_codes:
- job-exit:768
mentions:
- (code|status|exit\w*|value|with) 3\b
