origin: written for this set
truth: 'hold:12: output transfer failed; errno:2: no such file.'
category:
- lookup
- output-transfer
codes:
- hold:12
- errno:2
not_codes:
- job-exit:2
mentions:
- output
- no such file|not exist|missing|ENOENT|not found
