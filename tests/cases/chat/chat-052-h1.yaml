origin: written for this set
truth: 'hold:1: held by a person.'
category:
- lookup
- user-action
codes:
- hold:1
not_codes:
- job-exit:1
- shadow-exit:300
- job-exit:300
- signal:300
- hold:300
- event:300
- errno:300
mentions:
- condor_hold|user|person
