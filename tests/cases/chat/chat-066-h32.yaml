origin: written for this set
truth: 'hold:32: input exceeds the size limit.'
category:
- lookup
- input-transfer
- job-policy
codes:
- hold:32
not_codes:
- job-exit:32
- shadow-exit:6
- job-exit:6
- signal:6
- hold:6
- event:6
- errno:6
mentions:
- MAX_?TRANSFER_?INPUT|size|large
