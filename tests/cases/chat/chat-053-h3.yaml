origin: written for this set
truth: 'hold:3: the job''s own hold expression.'
category:
- lookup
- job-policy
- undetermined
codes:
- hold:3
not_codes:
- job-exit:3
- shadow-exit:34
- job-exit:34
- signal:34
- hold:34
- event:34
- errno:34
mentions:
- periodic_?hold|on_?exit_?hold|policy|expression
